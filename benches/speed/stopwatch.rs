//! Scripts that time what the app does outside the event that set it off.

/// Runs before the page loads. `painting` adds up the script of frames, and `observing` that of new sizes.
pub const WATCH: &str = "{
    const timed = (total, work) => async (...all) => {
        const start = performance.now();
        work(...all);
        for (let i = 0; i < 5; i++) await null;
        window[total] += performance.now() - start;
    };
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (work) => ask(timed('painting', work));
    window.ResizeObserver = class extends ResizeObserver {
        constructor(work) {
            super(timed('observing', work));
        }
    };
    // A chart that follows the hand is painted in the next frame. The page's layout is no script, so it is done first.
    window.paintTime = async () => {
        document.body.offsetHeight;
        window.painting = 0;
        await new Promise((done) => ask(() => setTimeout(done)));
        return window.painting;
    };
}";
