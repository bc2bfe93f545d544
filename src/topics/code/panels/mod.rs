mod code_pmf;

pub use code_pmf::CodePmf;
