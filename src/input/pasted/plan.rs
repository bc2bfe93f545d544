//! What a table's rows and columns are taken to mean.

/// What the page wants from the data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Heads and tails, with any groups pooled.
    Spins,
    /// Yeses and noes, with any groups pooled.
    Rate,
    /// Yeses and noes for each group.
    Groups,
    /// Events and exposure for each group.
    Events,
    /// Rolls of some die from a box.
    Rolls,
    /// Rolls of one die, for which a short list may be the count of each face.
    Faces,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Ignore,
    Group,
    Outcome,
    Face,
    /// How often the row's outcome, face or number of events came up. Alone, of the faces from 1 up.
    Count,
    Yes,
    No,
    Trials,
    Exposure,
    /// How often one face came up.
    FaceCount,
}

impl Kind {
    pub fn keeps_groups(self) -> bool {
        matches!(self, Self::Groups | Self::Events)
    }

    pub fn has_faces(self) -> bool {
        matches!(self, Self::Rolls | Self::Faces)
    }

    pub fn roles(self) -> &'static [Role] {
        use Role::*;
        match self {
            Self::Spins | Self::Rate | Self::Groups => {
                &[Ignore, Group, Outcome, Count, Yes, No, Trials]
            }
            Self::Events => &[Ignore, Group, Yes, Exposure, Count],
            Self::Rolls | Self::Faces => &[Ignore, Face, Count, FaceCount],
        }
    }
}

impl Role {
    /// Columns of these roles are added up, and so may hold running totals.
    pub fn is_tally(self) -> bool {
        matches!(self, Self::Yes | Self::No | Self::Trials | Self::Exposure | Self::FaceCount)
    }

    pub fn name(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Ignore, _) => "Ignore",
            (Self::Group, _) => "Group",
            (Self::Outcome, _) => "Outcome",
            (Self::Face, _) => "Face",
            (Self::Count, _) => "How often",
            (Self::Yes, Kind::Spins) => "Heads",
            (Self::Yes, Kind::Events) => "Events",
            (Self::Yes, _) => "Yeses",
            (Self::No, Kind::Spins) => "Tails",
            (Self::No, _) => "Noes",
            (Self::Trials, _) => "Out of",
            (Self::Exposure, _) => "Exposure",
            (Self::FaceCount, _) => "Count of a face",
        }
    }
}

/// Rows are known by their place in the grid. What is `None` has not been decided.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub header: Option<usize>,
    /// The first row of data.
    pub start: usize,
    pub roles: Vec<Role>,
    /// The role of any further cells. With none, they mean that a row's columns have slipped.
    pub further: Option<Role>,
    pub is_running: Option<bool>,
    /// Rows that are left out, or put back if their label leaves them out.
    pub toggled: Vec<usize>,
    /// Rows that look like sums have been ruled on.
    pub knows_sums: bool,
    /// Which of two words counts as a yes.
    pub counted: Option<String>,
}

impl Plan {
    pub fn columns(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == role).collect()
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub fn has_tallies(&self) -> bool {
        self.roles.iter().any(|role| role.is_tally())
    }

    pub(super) fn with(&self, role: Role, columns: &[usize]) -> Self {
        let mut plan = self.clone();
        columns.iter().for_each(|&column| plan.roles[column] = role);
        plan
    }
}
