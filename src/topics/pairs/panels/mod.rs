mod two_groups;

pub use two_groups::TwoGroups;
