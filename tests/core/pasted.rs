use bayes_live::bayes::random::Random;
use bayes_live::input::Value;
use bayes_live::input::pasted::{Found, Kind, Paste, Role};
use wasm_bindgen_test::wasm_bindgen_test;

fn shown(found: &Found, kind: Kind) -> String {
    let groups = found.groups.iter().map(|group| match kind {
        Kind::Events => format!("{}={}/{}", group.name, group.yes, group.exposure),
        _ => format!("{}={}/{}", group.name, group.yes, group.yes + group.no),
    });
    match kind {
        Kind::Spins | Kind::Rate => format!("{}/{}", found.pooled().yes, found.pooled().no),
        Kind::Groups | Kind::Events => groups.collect::<Vec<_>>().join(" "),
        Kind::Rolls | Kind::Faces => found.rolls.write(),
    }
}

/// The reading that each way of answering leads to, between bars.
fn readings(paste: &mut Paste, question: usize) -> String {
    match paste.reading() {
        Some(Ok(found)) => shown(found, paste.kind),
        Some(Err(why)) => format!("! {why}"),
        None => {
            let answers = (0..paste.questions()[question].choices.len()).map(|choice| {
                paste.answer(question, choice);
                readings(paste, question + 1)
            });
            answers.collect::<Vec<_>>().join(" | ")
        }
    }
}

/// "8/2" for yeses and noes, "A=8/10" for a group, "6,8" for rolls, or "!" and a refusal.
fn outcome(text: &str, kind: Kind) -> String {
    Paste::new(text, kind)
        .map_or_else(|why| format!("! {why}"), |mut paste| readings(&mut paste, 0))
}

fn found(text: &str, kind: Kind) -> Found {
    Paste::new(text, kind).unwrap().reading().unwrap().clone().unwrap()
}

/// Each case must hold whatever the line ending, and with a byte-order mark.
fn check(kind: Kind, cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for variant in
            [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}"), text]
        {
            let got = outcome(&variant, kind);
            let is_right = match expected.strip_prefix("! ") {
                Some(message) => got.starts_with('!') && got.contains(message),
                None => got == *expected,
            };
            if !is_right {
                wrong.push(format!("{variant:?} gave {got:?}, not {expected:?}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[wasm_bindgen_test(unsupported = test)]
fn groups_are_read_from_counts_out_of_totals() {
    let both = "Old=14/20 New=9/20";
    check(
        Kind::Groups,
        &[
            ("Old,14/20\nNew,9/20", both),
            ("Old: 14 of 20\n\nNew: 9 out of 20", both),
            ("Old,14/20,\nNew,9/20,", both),
            ("Page,Who,Signed up\nOld,all,1/20\nNew,all,9/20\nThird,all,3/20", "! 14/20"),
            ("Old 14 / 20\nNew 9 / 20", both),
            ("Page\tSigned up\nOld\t14/20\nNew\t9/20\nTotal\t23/40", both),
            ("\"Old\";\"14/20\"\n\"New\";\"9/20\"", both),
            ("Old,1/2\nNew,0/3", "Old=1/2 New=0/3"),
            ("Old, 1,200/2,400\nShop 2, 120/2400", "Old=1200/2400 Shop 2=120/2400"),
            ("Bank of Wales 14/20\nA/B 2 9/20", "Bank of Wales=14/20 A/B 2=9/20"),
            ("E: 14/20\nF: 9/20\nG: 11/20", "E=14/20 F=9/20 G=11/20"),
            ("Old: 14/20 (70%)\nNew: 9/20 (45,0 %)", both),
            ("Page\tSigned up\tShare\nOld\t14/20\t70%\nNew\t9/20\t45%", both),
            ("Old,14/20,70%\nNew,9 of 20,45.0%", both),
            ("Old,24/20\nNew,9/20", "! Old has 24 out of 20"),
            ("Old,14/20\nNew,9/20\nTotal,24/40", "! total"),
        ],
    );
    // Dates, and counts that may start in two places.
    for text in [
        "Old 1,200/2,400\nNew 1 300/2 400",
        "Shop 2,120/2400\nCafe 3,100/4000",
        "Name,Date\nAnn,3/12\nBob,4/12",
        "Ann,3/12/26\nBob,4/12/26",
        "Ann,3/12,70%\nBob,4/12,55%",
        "yes,3/12\nno,4/12",
        "cured,3/12\ndied,4/12\ncured,4/12",
    ] {
        let paste = Paste::new(text, Kind::Groups).unwrap();
        assert!(!paste.headings().unwrap_or_default().contains(&"Group".to_owned()), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sample_files_read_as_expected() {
    check(
        Kind::Spins,
        &[
            (include_str!("../data/spins-run-together.txt"), "8/2"),
            (include_str!("../data/spins-words.txt"), "3/2"),
            (include_str!("../data/spins-totals.txt"), "140/110"),
            (include_str!("../data/spins-ones-and-zeros.csv"), "3/1"),
            (include_str!("../data/spins-form-export.csv"), "2/1"),
            (include_str!("../data/spins-class-tally.csv"), "18/12"),
            (include_str!("../data/spins-copied-cells.tsv"), "140/110"),
            (include_str!("../data/spins-typo.txt"), "! line 3, “G”"),
            (include_str!("../data/spins-two-columns.csv"), "2/1 | 1/2 | 3/3"),
        ],
    );
    check(
        Kind::Rolls,
        &[
            (include_str!("../data/rolls-typed.txt"), "6,8,7x2,5"),
            (include_str!("../data/rolls-numbered.csv"), "6,8,2"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn sequences_and_columns_of_spins() {
    check(
        Kind::Spins,
        &[
            ("h", "1/0"),
            ("1 0 1 1", "3/1"),
            ("1\n0\n\n1\n", "2/1"),
            ("1011001", "4/3"),
            ("['H', 'T', 'H']", "2/1"),
            ("H,T\nH,H\nT,H", "4/2"),
            ("H T H\nT T H", "3/3"),
            ("Week 3 spins\n\nH,T,H,H", "3/1"),
            ("Result\nH\nT\nH\nTotal: 3", "2/1"),
            ("1,H\n2,T\n3,H", "2/1"),
            ("1. H\n2. T\n3. H", "2/1"),
            ("1,1\n2,0\n3,1", "2/1"),
            ("spin result\n1 H\n2 T\n3 H", "2/1"),
            ("spin,result\n1,H", "1/0"),
            ("spin,result\n1,H\n2,T", "1/1"),
            (",result\n0,1\n1,1\n2,0", "2/1"),
            ("group,result\n1,H\n1,T\n1,H", "2/1"),
            ("sep=;\nTable;Heads or tails?\nA;tails\nB;\nC;heads", "1/1"),
            ("note,side\n\"fell, twice\nover\",H\nfine,T", "1/1"),
            ("tails\n1\n0\n0", "2/1"),
            ("Table 1,HHTH\nTable 2,TTH", "4/3"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn tallies_and_totals_of_spins() {
    check(
        Kind::Spins,
        &[
            ("H: 8, T: 2", "8/2"),
            ("tails=110 heads=140", "140/110"),
            ("1,400 heads and 1 100 tails.", "1400/1100"),
            ("250 spins: 140 heads, 110 tails", "140/110"),
            ("140 heads in 250 spins", "140/110"),
            ("1 head and 2 tails", "1/2"),
            ("Week 3\nHeads,140\nTails,110\nTotal,250", "140/110"),
            ("Heads,Tails\n140,110", "140/110"),
            ("Heads\t1.4E+02\nTails\t1.1E+02", "140/110"),
            ("Tails,Heads,Group\n4,6,A\n3,7,All Stars\n7,13,Class total", "13/7"),
            ("Heads Tails\n140 110", "140/110"),
            ("side,count\nH,140\nT,110", "140/110"),
            ("group,side,count\nA,H,6\nA,T,4\nB,H,7\nB,T,3", "13/7"),
            ("Group,Heads,Spins\nA,6,10\nB,7,10", "13/7"),
            ("Group,No. of heads,No. of tails,% heads\nA,6,4,60\nB,,\nC,\"1,000\",3,70", "1006/7"),
            ("Group,Heads,Tails\nA,6,4\nB,7,3\nSum,13,7\nMean,6.5,3.5", "13/7"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn doubt_about_spins_is_put_to_the_reader() {
    check(
        Kind::Spins,
        &[
            ("1,H\n2,T", "1/1 | 1/2"),
            ("Heads,Tails\n6,4\n7,3\n13,7", "13/7 | 26/14"),
            ("A\t4\t3\nB\t5\t6", "9/9 | 9/9"),
            ("G\nH\nT", "! line 1, “G”"),
            ("Haeds\nTails\nHeads", "! line 1, “Haeds”"),
            ("HHTGH\nHHT", "! line 1, “HHTGH”"),
            ("1,G\n2,T\n3,H", "! line 1, “G”"),
            ("H\n\n\nT\n1", "! line 5, “1”"),
            ("140 110", "140/110 | 110/30 | 110/140"),
            ("Heads\t#DIV/0!\nTails\t110", "! line 1, “#DIV/0!”"),
            ("56% heads and 44% tails", "! “56%” is not a count"),
            ("-4 heads and 2 tails", "! “-4” is not a count"),
            ("Heads,Tails\n6,4\n7,x", "! line 3, “x”"),
            ("Heads,Tails\n6,4\n7,", "! line 3, the column “Tails” is empty"),
            ("Heads,Tails\n1,400,1,100", "! more cells"),
            ("Group,Heads,Tails\nA,6,4\nTotal,7,4", "! should be 6"),
            ("Group,Heads\nA,6\nB,7", "! Only one side"),
            ("note,side\n\"oops,H\nfine,T\nfine,H", "! quote on line 2"),
            ("side,note\nH,\"oops\nT,\"fine\"\nH,ok", "! quote on line 2"),
            ("PK\u{3}\u{4}\0\0", "! save it as CSV"),
            (" \n", "! nothing to read"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn rolls_in_lists_columns_and_tallies() {
    check(
        Kind::Rolls,
        &[
            ("6", "6"),
            ("1 2 3 4 5", "1,2,3,4,5"),
            ("1\n2\n3", "1,2,3"),
            ("Die 1\n6\n8", "6,8"),
            ("1,6\n2,8\n3,2", "1,6,2,8,3,2 | 6,8,2 | 1x6,2x8,3x2"),
            ("1 6\n2 8\n3 2", "1,6,2,8,3,2 | 6,8,2 | 1x6,2x8,3x2"),
            ("Trial,Roll\n1,1\n2,2\n3,3", "1,2,3"),
            ("roll,value\n1,6\n2,8\nTotal,14", "6,8"),
            ("Face,Count\n1,5\n2,0\n3,200", "1x5,3x200"),
            ("Group,1,2,3,4\nA,2,0,1,1\nB,1,0,0,3", "1x3,3,4x4"),
            ("red,blue\n6,2\n3,4", "6,3 | 2,4 | 6,2,3,4"),
            ("6,8\n7,5", "6,8,7,5 | 8,5"),
            ("1,2,3,4\n4,2,2,1", "1x4,2x2,3x2,4 | 4,2x2,1 | 1,2,3,4x2,2x2,1"),
            ("0\n6\n8", "! line 1, “0”"),
            ("6\n2.5", "! line 2, “2.5”"),
            ("Trial,Roll\n1,\n2,\n3,", "! nothing to count"),
            ("Trial\n1\n2\n3", "! No column"),
            ("Trial,Roll\n1,6\n2,sux", "! line 3, “sux”"),
            ("Trial,Roll\n1,six\n2,five\n3,two", "6,5,2"),
        ],
    );
}

/// What each file holds was counted by eye.
#[wasm_bindgen_test(unsupported = test)]
fn files_as_people_keep_them() {
    let unicode = include_bytes!("../data/unicode-text.txt").chunks(2);
    let unicode: Vec<u16> = unicode.map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
    check(
        Kind::Spins,
        &[
            (include_str!("../data/running-totals.csv"), "103/97 | 195/185"),
            (include_str!("../data/subtotals.csv"), "22/18"),
            (include_str!("../data/tallies-no-heading.tsv"), "13/2 | 2/11 | 2/13 | 2/1"),
            (include_str!("../data/one-letter-heading.csv"), "3/1"),
            (include_str!("../data/own-words.csv"), "3/1 | 1/3"),
            (include_str!("../data/two-coins-side-by-side.tsv"), "2/1 | 1/2 | 3/3"),
            (include_str!("../data/column-per-spin.csv"), "3/3"),
            (include_str!("../data/sideways.csv"), "17/13"),
            (include_str!("../data/with-a-share.csv"), "13/7"),
            (&String::from_utf16(&unicode).unwrap(), "13/7"),
        ],
    );
    check(
        Kind::Rolls,
        &[
            (include_str!("../data/face-totals.csv"), "1,2,3,4,5,6 | 1x5,2x3,3x4,4x2,5x6,6x4"),
            (
                include_str!("../data/five-rolls-each.csv"),
                "1x10,2x6,3x4,4x11,5x3 | 6,2,3,5,1,4x2,1,6,2",
            ),
            (include_str!("../data/rolls-with-notes.txt"), "4,6,4,1"),
            (include_str!("../data/faces-in-words.csv"), "1x2,2,3x2,4x2,5,6x2"),
        ],
    );
    check(
        Kind::Groups,
        &[
            (include_str!("../data/aligned-with-spaces.txt"), "North=41/50 South=118/160"),
            (include_str!("../data/experiment-log.csv"), "control=1/3 new=2/2"),
        ],
    );
    assert_eq!(found(include_str!("../data/subtotals.csv"), Kind::Spins).left_out, [3, 6, 7]);
    assert_eq!(found(include_str!("../data/one-letter-heading.csv"), Kind::Spins).missing, 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn any_two_words_are_outcomes() {
    check(
        Kind::Rate,
        &[
            ("yes no Yes Y", "3/1"),
            ("TRUE\nFALSE\nFALSE", "1/2"),
            ("F T T", "2/1"),
            ("Yes,14\nNo,6", "14/6"),
            ("14 of 20", "14/6"),
            ("14 out of 20 patients responded", "14/6"),
            ("14/20", "14/6"),
            ("win loss win win", "3/1 | 1/3"),
            ("Signed up\nDid not\nSigned up", "2/1 | 1/2"),
            ("Ergebnis\nÖl\nGas\nöl\nNA\nÖL", "3/1 | 1/3"),
            ("Status\ndead\ndead", "2/0 | 0/2"),
            ("Answer\nMaybe\nNo\nMaybe", "2/1 | 1/2"),
            ("Sprouted,14\nDormant,6", "14/6 | 6/14"),
            ("id,smoker,fate\n1,yes,dead\n2,no,alive\n3,no,dead", "1/2 | 2/1 | 1/2"),
            ("Result\nwin\nloss\nwin\ndraw", "! line 5, “draw” is neither “win” nor “loss”"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn running_totals_and_subtotals_are_never_summed_in_silence() {
    check(
        Kind::Rate,
        &[
            ("Date,Heads,Tails\nMon,3,2\nTue,3,7\nWed,9,11", "9/11 | 15/20"),
            ("n,wins\n50,27\n40,22\n30,14\n20,9\n10,6", "27/23 | 78/72"),
            ("Spins so far,Heads so far\n10,6\n20,11", "11/9"),
            ("Spin,Side,Heads so far,Tails so far\n1,H,1,0\n2,H,2,0\n3,T,2,1", "2/1"),
            ("Spins,Heads\n1,1\n2,2\n3,2\n4,3", "3/1 | 8/2"),
            ("Trials,Heads\n1,1\n2,0\n3,1", "2/1"),
            ("Group,Heads,Spins\nA,4,10\nB,5,10\nC,6,10", "15/15"),
            ("Group,Heads,Tails\nA,6,4\nB,7,3\nSumme,13,7\nC,5,5\nD,4,6\n,9,11", "22/18 | 44/36"),
            ("Group,Heads,Tails\nA,6,4\nB,7,3\nC,2,8\nMax,7,8\nMin,2,3", "15/15 | 24/26"),
            ("Name,Heads,Tails\nAda,6,4\nBo,7,3\nMax,5,5", "18/12"),
            ("Group,Heads,Tails\nTotal,13,7\nA,6,4\nB,7,3", "13/7"),
            ("Group,Heads,Tails\nA,6,4\nGroup,Heads,Tails\nTotal Recall,7,3", "13/7"),
            ("Side,Count,Percent\nH,30,60\nT,20,40", "30/20"),
            ("Heads,140,100\nTails,110,150", "240/260"),
            ("Heads,Tails\nNA,4\n7,3", "7/3"),
            ("spins,heads\nNA,6\n20,11\n50,27\n100,48", "48/52 | 86/84"),
            ("Bed,Good,Bad\nA,4,1\nB,5,0", "9/1 | 1/8 | 1/9 | 1/1 | 4/5"),
            ("When,Who,Side\nMon,Ann,Hads\nTue,Bob,Tails\nWed,Cy,Heads", "! line 2, “Hads”"),
            ("Tray\nSprouted.\nDormant\nSprouted", "2/1 | 1/2"),
            ("Tray\nSprooted\nDormant\nSprouted\nDormant\nSprouted", "! only two outcomes"),
            ("```\nH\nT\n```", "1/1"),
            ("Try,H,T\n1,1,\n2,,1\n3,1,", "2/1"),
        ],
    );
    let daily =
        "day,arm,visitors,clicks\n1,A,10,1\n1,B,12,2\n2,A,25,3\n2,B,30,2\n3,A,41,4\n3,B,39,7";
    check(Kind::Groups, &[(daily, "A=4/41 B=7/39 | A=8/76 B=11/81")]);
}

#[wasm_bindgen_test(unsupported = test)]
fn crosstabs_are_read_as_programs_print_them() {
    let tables = [
        ",0,1\nA,80,20\nB,70,30",
        ",1,0\nA,20,80\nB,30,70",
        "bought,0,1,All\nA,80,20,100\nB,70,30,100\nAll,150,50,200",
        "bought   0   1\ngroup\nA       80  20\nB       70  30",
        "Count of id\tColumn Labels\t\t\nRow Labels\t0\t1\tGrand Total\nA\t80\t20\t100\nB\t70\t30\t100\nGrand Total\t150\t50\t200",
        "   \n     0  1\n  A 80 20\n  B 70 30",
        "     no yes\n  A  80  20\n  B  70  30",
        "     bought\ngroup  no yes\n    A  80  20\n    B  70  30",
        "        0   1 Sum\n  A    80  20 100\n  B    70  30 100\n  Sum 150  50 200",
        "  group yes no\n1     A  20 80\n2     B  30 70",
    ];
    check(Kind::Groups, &tables.map(|table| (table, "A=20/100 B=30/100")));
    check(Kind::Rate, &tables.map(|table| (table, "50/150")));

    check(
        Kind::Groups,
        &[
            (",0,1\nA,80,20\nB,70,", "! line 3, the column “1” is empty"),
            (",0,1,All\nA,80,20,100\nB,70,30,90", "! line 3, the counts come to 100"),
        ],
    );

    // The first line may be headings, or a small group.
    let either = outcome("died,0,1\nA,80,20\nB,70,30", Kind::Groups);
    assert!(either.starts_with("A=20/100 B=30/100 | died=0/1 A=80/100 B=70/100"), "{either}");
    check(Kind::Events, &[("Site,Events,Days\nA,0,1\nB,5,3", "A=0/1 B=5/3")]);
    check(
        Kind::Groups,
        &[
            ("Arm,Wins,Losses\nA,0,1\nB,5,3", "A=0/1 B=5/8"),
            ("Arm,Wins,Losses\n,0,1\nB,5,3", "=0/1 B=5/8"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_two_by_two_table_asks_which_labels_are_the_outcomes() {
    let (words, digits) =
        ("no=20/100 yes=30/100 | no=70/150 yes=30/50", "0=20/100 1=30/100 | 0=70/150 1=30/50");
    check(
        Kind::Groups,
        &[
            (",no,yes\nno,80,20\nyes,70,30", words),
            ("        cured\nsmokes no yes\n   no  80  20\n   yes 70  30", words),
            (",no,yes,Total\nno,80,20,100\nyes,70,30,100\nTotal,150,50,200", words),
            (",0,1\n0,80,20\n1,70,30", digits),
            ("cured    0   1\nsmokes\n0       80  20\n1       70  30", digits),
            ("Treatment,no,yes\nno,80,20\nyes,70,30", words),
        ],
    );
    check(Kind::Rate, &[(",FALSE,TRUE\nFALSE,80,20\nTRUE,70,30", "50/150 | 100/100")]);

    let mut paste = Paste::new(",no,yes\nno,80,20\nyes,70,30", Kind::Groups).unwrap();
    paste.answer(0, 1);
    assert!(paste.is_swapped());
    paste.answer(0, 0);
    assert!(!paste.is_swapped());
    assert_eq!(readings(&mut paste, 0), "no=20/100 yes=30/100");
}

#[wasm_bindgen_test(unsupported = test)]
fn groups_stay_apart() {
    check(
        Kind::Groups,
        &[
            ("Page,Signed up,Visitors\nOld,120,2400\nNew,151,2380", "Old=120/2400 New=151/2380"),
            (
                "Page      Clicks  Sent\nOld page  12  2,400\nNew page  15  2,380",
                "Old page=12/2400 New page=15/2380",
            ),
            ("| Arm | Wins | Losses |\n|---|---|---|\n| A | 3 | 1 |\n| B | 2 | 2 |", "A=3/4 B=2/4"),
            ("Outcome,Old,New\nYes,12,15\nNo,88,85", "Old=12/100 New=15/100"),
            ("Old,New\nyes,no\nno,no\nyes,", "Old=2/3 New=0/2"),
            ("treatment,died\n0,1\n1,0\n1,0\n0,0", "0=1/2 1=0/2 | treatment=2/4 died=1/4"),
            ("Wins,Trials,Wins,Trials\n3,10,5,8\n1,2,0,2", "=3/10 =1/2 | =5/8 =0/2 | =4/12 =5/10"),
            ("Group,Cured\nM,yes\nF,no\nF,yes\nM,yes", "M=2/2 F=1/2"),
            ("Arm,Cured\nT,yes\nC,no\nT,no\nT,yes", "T=2/3 C=0/1"),
            ("Group,Cured,Freq\nA,yes,7\nA,no,3\nB,yes,4\nB,no,6", "A=7/10 B=4/10"),
            ("Successes,Trials\n3,10\n5,8", "=3/10 =5/8"),
            ("Arm,Wins,Trials\nA,12,10\nB,2,9", "! line 2, the counts come to 12"),
        ],
    );
    check(
        Kind::Events,
        &[
            ("Line,Faults,Years\nOld,18,3.5\nNew,9,4.25", "Old=18/3.5 New=9/4.25"),
            ("Site;Hours;Events\nA;3,5;18\nA;1,5;0", "A=18/5"),
            ("Old,18,3.5\nNew,9,4.25", "Old=18/3.5 New=9/4.25"),
            ("Week,Faults\n1,3\n2,0\n3,4", "=7/3"),
            ("Site,Events,Days\nA,3,0", "! events but no exposure"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn tables_that_look_like_something_else() {
    check(
        Kind::Faces,
        &[
            ("9,11,10,13,11,6", "9,11,10,13,11,6 | 1x9,2x11,3x10,4x13,5x11,6x6"),
            ("3 1 6 6 2 5", "3,1,6x2,2,5"),
            ("Frequency\n3\n5\n0\n4", "1x3,2x5,4x4"),
            ("1: 9\n2: 11\n3: 10", "1,9,2,11,3,10 | 9,11,10 | 1x9,2x11,3x10"),
            ("Die 1,Die 2,Sum\n3,4,7\n6,2,8", "3,4,6,2"),
        ],
    );
    check(
        Kind::Groups,
        &[
            ("Variant,Converted,Count\nA,No,80\n,Yes,20\nB,No,70\n,Yes,30", "A=20/100 B=30/100"),
            ("Variant,Converted\nA,No\n,Yes\nB,No\nB,Yes", "A=0/1 B=1/2"),
            ("Group,Yes,No,Unsure,Total\nA,4,5,1,10\nB,3,4,3,10", "A=4/10 B=3/10 | A=4/9 B=3/7"),
            ("Variant,Visitors,Conversions\nAll users,30,5\nA,10,2\nB,20,3", "A=2/10 B=3/20"),
            ("Year,Trials,Successes\n2021,100,20\n2022,90,25", "2021=20/100 2022=25/90"),
            ("Row Labels,Sum of Visitors,Sum of Clicks\nA,100,10\nB,90,15", "A=10/100 B=15/90"),
        ],
    );
    check(
        Kind::Rate,
        &[
            ("Day,Visitors,Conversions\n3,330,18\n2,210,11\n1,100,5", "18/312 | 34/606"),
            ("Answer,Percent\nYes,70\nNo,30", "! Percentages will not do"),
            ("Successes,14\nTrials,20", "14/6"),
            ("[1] 1 0 0\n[4] 0 1", "2/3"),
        ],
    );
    check(
        Kind::Events,
        &[
            ("Goals,Frequency\n0,10\n1,14\n2,8\n3,3", "=39/35 | =35/4"),
            ("Site;Events;Hours\nA;3;12.000", "! could be a decimal"),
            ("Site,Events,Hours\nA,3,\"12,000\"", "A=3/12000"),
            ("Machine,Events,Hours\nA,3,12:30", "! “12:30” is not allowed"),
            (",Before,After\nFaults,18,9\nYears,3.5,4.25", "Before=18/3.5 After=9/4.25"),
            ("Minutes,Cars\n5,12\n10,9\n15,14", "=12/5 =9/10 =14/15 | =35/3"),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_reader_can_overrule_every_guess() {
    let mut paste = Paste::new("Group,Heads,Tails\nA,6,4\nB,9,5\nAll,20,30", Kind::Spins).unwrap();
    assert!(readings(&mut paste, 0).contains("should be 15"));
    paste.toggle_row(3);
    assert_eq!(readings(&mut paste, 0), "20/30 | 35/39");
    paste.toggle_running();
    assert_eq!(readings(&mut paste, 0), "20/30");
    paste.toggle_running();
    paste.toggle_row(2);
    paste.set_role(1, Role::Trials);
    assert!(readings(&mut paste, 0).contains("line 4, the counts come to 30"));
    paste.toggle_row(3);
    assert_eq!(readings(&mut paste, 0), "2/4");

    let mut paste = Paste::new("Bed,North,South\nSprouted,6,7\nDormant,4,3", Kind::Groups).unwrap();
    paste.swap();
    paste.set_role(1, Role::Yes);
    paste.set_role(2, Role::No);
    assert_eq!(readings(&mut paste, 0), "North=6/10 South=7/10");

    let mut paste = Paste::new("G\nH\nT", Kind::Spins).unwrap();
    paste.toggle_header();
    assert_eq!(readings(&mut paste, 0), "1/1");
}

#[wasm_bindgen_test(unsupported = test)]
fn data_in_order_keeps_how_it_built_up() {
    let progress = found(&"TTH".repeat(1000), Kind::Rate).progress;
    assert!((16..=32).contains(&progress.moments().len()));
    assert!(progress.moments().iter().all(|&(yes, trials)| yes == trials / 3));
    assert_eq!(progress.moments().last(), Some(&(1000, 3000)));
    assert!(progress.moments().windows(2).all(|pair| pair[1].1 - pair[0].1 < 400));
}

#[wasm_bindgen_test(unsupported = test)]
fn too_much_text_is_refused() {
    assert!(outcome(&"H\n".repeat(10_000_001), Kind::Spins).contains("20 MB"));
}

#[wasm_bindgen_test(unsupported = test)]
fn arbitrary_text_gets_a_reading_or_a_message() {
    let pieces = [
        "H",
        "t",
        "Heads",
        "tails",
        "Total",
        "count",
        "1",
        "0",
        "2",
        "3",
        "4",
        "140",
        "1,000",
        "-",
        "−",
        "%",
        "99999999999999999999",
        ",",
        ",",
        ";",
        "\t",
        " ",
        "\n",
        "\n",
        "\r",
        "\"",
        ".",
        "é",
        "sep=",
        "in",
        "NA",
        "#",
        "|",
        "  ",
        "hours",
        "Spins",
        "0.5",
    ];
    let mut random = Random::new(8, 0);
    for _ in 0..10_000 {
        let text: String =
            (0..random.below(24)).map(|_| pieces[random.below(pieces.len())]).collect();
        for kind in [Kind::Spins, Kind::Rate, Kind::Groups, Kind::Events, Kind::Rolls, Kind::Faces]
        {
            assert!(!outcome(&text, kind).is_empty(), "{text:?}");
        }
    }
}
