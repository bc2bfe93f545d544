mod code_dice;
mod code_suite;
mod dice_again;
mod dice_mystery;
mod dice_problem;
mod dice_table;

pub use code_dice::CodeDice;
pub use code_suite::CodeSuite;
pub use dice_again::DiceAgain;
pub use dice_mystery::DiceMystery;
pub use dice_problem::DiceProblem;
pub use dice_table::DiceTable;
