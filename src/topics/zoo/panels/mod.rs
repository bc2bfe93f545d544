mod zoo_answer;
mod zoo_evidence;
mod zoo_problem;
mod zoo_shares;

pub use zoo_answer::ZooAnswer;
pub use zoo_evidence::ZooEvidence;
pub use zoo_problem::ZooProblem;
pub use zoo_shares::ZooShares;
