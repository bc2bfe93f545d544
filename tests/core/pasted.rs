use bayes_live::bayes::random::Random;
use bayes_live::input::Value;
use bayes_live::input::pasted::{Kind, Reading, read};
use wasm_bindgen_test::wasm_bindgen_test;

/// "8/2" for spins, "6,8" for rolls, a refusal as it is, and several readings between bars.
fn outcome(text: &str, kind: Kind) -> String {
    let show = |reading: &Reading| match &reading.found {
        Ok(found) if kind == Kind::Spins => format!("{}/{}", found.heads, found.tails),
        Ok(found) => found.rolls.write(),
        Err(refusal) => refusal.to_string(),
    };
    read(text, kind)
        .map_or_else(|why| why.to_string(), |all| Vec::from_iter(all.iter().map(show)).join(" | "))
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
            let is_message = expected.contains(|c: char| c.is_alphabetic() && c != 'x');
            if !(if is_message { got.contains(expected) } else { got == *expected }) {
                wrong.push(format!("{variant:?} gave {got:?}, not {expected:?}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
            (include_str!("../data/spins-typo.txt"), "line 3, “G”"),
            (include_str!("../data/spins-two-columns.csv"), "2/1 | 1/2"),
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
            ("Heads,140,100\nTails,110,150", "1/1 | 240/260"),
            ("G\nH\nT", "line 1, “G”"),
            ("Haeds\nTails\nHeads", "line 1, “Haeds”"),
            ("HHTGH\nHHT", "line 1, “HHTGH”"),
            ("1,G\n2,T\n3,H", "line 1, “G”"),
            ("H\n\n\nT\n1", "line 5, “1”"),
            ("140 110", "line 1, “140”"),
            ("Heads\t#DIV/0!\nTails\t110", "line 1, “#DIV/0!”"),
            ("Heads,Tails\nNA,4\n7,3", "line 2, “NA”"),
            ("56% heads and 44% tails", "“56%” is not a count"),
            ("-4 heads and 2 tails", "“-4” is not a count"),
            ("Heads,Tails\n6,4\n7,x", "line 3, “x”"),
            ("Heads,Tails\n6,4\n7,", "line 3, the column “Tails” is empty"),
            ("Heads,Tails\n1,400,1,100", "more cells"),
            ("Group,Heads,Tails\nA,6,4\nTotal,7,4", "should be 6"),
            ("Group,Heads\nA,6\nB,7", "Only one side"),
            ("note,side\n\"oops,H\nfine,T\nfine,H", "quote on line 2"),
            ("side,note\nH,\"oops\nT,\"fine\"\nH,ok", "quote on line 2"),
            ("PK\u{3}\u{4}\0\0", "save it as CSV"),
            (" \n", "nothing to read"),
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
            ("1,6\n2,8\n3,2", "6,8,2"),
            ("1 6\n2 8\n3 2", "6,8,2"),
            ("Trial,Roll\n1,1\n2,2\n3,3", "1,2,3"),
            ("roll,value\n1,6\n2,8\nTotal,14", "6,8"),
            ("Face,Count\n1,5\n2,0\n3,200", "1x5,3x200"),
            ("Group,1,2,3,4\nA,2,0,1,1\nB,1,0,0,3", "1x3,3,4x4"),
            ("red,blue\n6,2\n3,4", "6,3 | 2,4"),
            ("6,8\n7,5", "6,8,7,5 | 6,7 | 8,5"),
            ("1,2,3,4\n4,2,2,1", "1x4,2x2,3x2,4 | 1,2,3,4x2,2x2,1"),
            ("0\n6\n8", "line 1, “0”"),
            ("6\n2.5", "line 2, “2.5”"),
            ("Trial,Roll\n1,\n2,\n3,", "only row numbers"),
            ("Trial\n1\n2\n3", "only row numbers"),
            ("Trial,Roll\n1,6\n2,six", "line 3, “six”"),
            ("Trial,Roll\n1,six\n2,five\n3,two", "line 2, “six”"),
        ],
    );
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
    ];
    let mut random = Random::new(8, 0);
    for _ in 0..10_000 {
        let text: String =
            (0..random.below(24)).map(|_| pieces[random.below(pieces.len())]).collect();
        for kind in [Kind::Spins, Kind::Rolls] {
            assert!(!outcome(&text, kind).is_empty(), "{text:?}");
        }
    }
}
