//! Puts a wasm module's functions next to others like them, since gzip looks back only 32 KB.
//! wasm-opt can sort them only by name or by use, which leaves the download 2% larger.

use super::Outcome;
use std::collections::{BTreeMap, BTreeSet};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike if they share runs of this many bytes.
const RUN: usize = 5;
/// A run in more functions than this is near at hand in any order.
const COMMON: usize = 200;
/// How much a likeness still counts once another function has come between.
const FADING: f64 = 0.8;

pub fn by_likeness(wasm: &[u8]) -> Outcome<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let moves = order.iter().map(|&old| imported + old as u32).zip(imported..).collect();
    let mut module = Module::new();
    Reordering { order, moves }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each next function is the one that has most in common with the last few, for its size.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let (mut order, mut likeness) = (Vec::new(), vec![0.0; bodies.len()]);
    let mut left: BTreeSet<usize> = (0..bodies.len()).collect();
    while let Some(&next) =
        left.iter().max_by(|&&a, &&b| f64::total_cmp(&likeness[a], &likeness[b]))
    {
        left.remove(&next);
        order.push(next);
        likeness.iter_mut().for_each(|likeness| *likeness *= FADING);
        for sharing in runs[next].iter().map(|run| &holders[run]).filter(|all| all.len() <= COMMON)
        {
            let rarity = (sharing.len() as f64).sqrt().recip();
            for &other in sharing {
                likeness[other] += rarity / (runs[other].len() + RUN) as f64;
            }
        }
    }
    order
}

struct Reordering {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// The new index for each old one. Imports stay where they are.
    moves: BTreeMap<u32, u32>,
}

impl Reencode for Reordering {
    type Error = !;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.moves.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<u32>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}
