mod homework;

pub use homework::HomeworkPage;
