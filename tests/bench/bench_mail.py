"""Reports with pictures."""

SCENARIOS = ("belgium-1914", "belgium-1940", "brandywine", "grand-tactical", "tablecloth")


def submit_with_pictures(bench):
    for scenario in SCENARIOS:
        folder = bench.fresh()
        bench.new(folder, scenario=scenario)
        *submits, last = [bench.timed(folder, "submit", name) for name in bench.files(folder)]
        mails = sorted((folder / "outbox").iterdir())
        largest = max(path.stat().st_size for path in mails[:-2])
        yield f"`submit` with maps, {scenario}", f"{bench.summary(submits)}; largest mail {largest / 1000:.0f} kB"
        yield "... its last file, with the transcript and the replay page", f"{bench.summary([last])}; mail {mails[-1].stat().st_size / 1000:.0f} kB"


ROWS = [submit_with_pictures]
