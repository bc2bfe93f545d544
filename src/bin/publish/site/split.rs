//! Builds the app again, as a main module and its chunks. Trunk has no hook between cargo and wasm-bindgen.

use super::shrink::{trimmed, with_short_imports};
use super::{Outcome, order};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, process::Command, thread};
use wasm_encoder::{CustomSection, Module};
use wasm_split_cli_support::{Options, transform};

const WORK: &str = "target/split";
const LINKED: &str = "target/wasm32-unknown-unknown/release/bayes-live.wasm";
/// The skipped passes save bytes, but cost more once gzipped. `--gufa` would turn calls between modules into traps.
const OPTIMIZE: &str = "wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue --enable-mutable-globals --strip-producers --strip-target-features \
    -aimfs 0 -ocimfs 30 --skip-pass=local-cse --skip-pass=merge-similar-functions \
    --zero-filled-memory --low-memory-unused --flatten --rereloop -Oz -Oz --reorder-functions-by-name";

/// Gives the name of the new folder. It holds a hash, since the files of two builds must never mix.
pub fn build(site: &Path, chapter_styles: &str) -> Outcome<String> {
    run(
        "cargo rustc --quiet --locked --release --target wasm32-unknown-unknown --target-dir target \
         --bin bayes-live --features split -- -Clink-arg=--emit-relocs",
    )?;
    let (linked, work) = (fs::read(LINKED)?, Path::new(WORK));
    let (main, mut options) = (work.join("main.wasm"), Options::new(&linked));
    (options.output_dir, options.main_out_path, options.link_name) = (work, &main, "./chunks.js");
    let split = transform(options)?;
    run(&format!(
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle --out-dir {WORK} {WORK}/main.wasm"
    ))?;
    optimize(&[split.split_modules, vec![work.join("main_bg.wasm")]].concat())?;

    // The splitter's own loader would fetch each of a chunk's many modules by itself.
    let mut loader = trimmed(include_str!("../../../../web/chunks.js"));
    let mut files = BTreeMap::new();
    for (chunk, modules) in BTreeMap::from_iter(split.prefetch_map) {
        loader += &format!("export const __wasm_split_load_{chunk} = loader(\"{chunk}\");\n");
        files.insert(format!("{chunk}.wasm"), bundle(&modules)?);
    }
    files.insert("chunks.js".to_owned(), loader.into_bytes());
    files.insert("chapters.css".to_owned(), chapter_styles.into());
    let script = fs::read_to_string(work.join("main.js"))?;
    let (script, wasm) = with_short_imports(&script, &fs::read(work.join("main_bg.wasm"))?)?;
    files.insert("main.js".to_owned(), trimmed(&script).into_bytes());
    files.insert("main.wasm".to_owned(), wasm);

    let hash = files.values().fold(Sha256::new(), Sha256::chain_update).finalize();
    let digits: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let name = format!("app-{digits}");
    fs::create_dir_all(site.join(&name))?;
    for (file, bytes) in files {
        fs::write(site.join(&name).join(file), bytes)?;
    }
    Ok(name)
}

/// There are hundreds of them, and nearly all are tiny, so each core takes a share.
fn optimize(modules: &[PathBuf]) -> Outcome<()> {
    let share = modules.len().div_ceil(thread::available_parallelism()?.get());
    let one = |module: &PathBuf| -> Outcome<()> {
        run(&format!("{OPTIMIZE} {0} -o {0}", module.display()))?;
        Ok(fs::write(module, order::by_likeness(&fs::read(module)?)?)?)
    };
    let each = |modules: &[PathBuf]| modules.iter().try_for_each(one);
    thread::scope(|scope| {
        let workers: Vec<_> =
            modules.chunks(share).map(|share| scope.spawn(move || each(share))).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a worker stopped")?)
    })
}

/// One wasm file that holds these modules, in the form that `web/chunks.js` reads.
fn bundle(modules: &[String]) -> Outcome<Vec<u8>> {
    let mut bundle = Module::new();
    bundle.section(&CustomSection {
        name: "names".into(),
        data: modules.join(" ").into_bytes().into(),
    });
    for module in modules {
        let data = fs::read(format!("{WORK}/{module}.wasm"))?.into();
        bundle.section(&CustomSection { name: "module".into(), data });
    }
    Ok(bundle.finish())
}

fn run(line: &str) -> Outcome<()> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let done = Command::new(words[0])
        .args(&words[1..])
        .output()
        .map_err(|why| format!("{}: {why}", words[0]))?;
    if !done.status.success() {
        eprint!("{}", String::from_utf8_lossy(&done.stderr));
        return Err(format!("`{line}` failed").into());
    }
    Ok(())
}
