"""Sixteen processes at once on one journal."""

from concurrent.futures import ThreadPoolExecutor

from tests.host.faults.rig import SOAK, FaultTest

CROWD = 16
ROUNDS = 5 if SOAK else 1


class Crowds(FaultTest):
    def at_once(self, commands):
        with ThreadPoolExecutor(len(commands)) as pool:
            return list(pool.map(lambda words: self.run_pbem(*words, status=None), commands))

    def assert_all_done(self, results):
        self.assertEqual([done.stderr for done in results if done.returncode or "pbem: warning: some" in done.stderr], [])

    @staticmethod
    def starting(game):
        return "new", game, "--scenario", "belgium-1914", "--seat", "german=g@example.org", "--seat", "entente=e@example.org", "--no-pictures"

    def test_different_games_start_on_no_journal_and_go_on_under_a_backup(self):
        games = [f"g{number}" for number in range(CROWD)]
        self.assert_all_done(self.at_once([self.starting(game) for game in games]))
        for played in range(ROUNDS):
            turns = [("submit", self.write(game, self.pbem("suggest", game, self.awaited(game)))) for game in games]
            self.assert_all_done(self.at_once([*turns[:8], ("backup", f"{played}.db"), *turns[8:]]))
            copied = self.json("restore", f"{played}.db", "--journal", f"restored-{played}/pbem.db")["games"]
            self.assertEqual([game["entries"] - played in (1, 2) for game in copied], [True] * CROWD)
        self.assertEqual([self.verified(game=game)["entries"] for game in games], [1 + ROUNDS] * CROWD)
        self.assert_all_written()

    def test_one_name_starts_one_game(self):
        results = self.at_once([self.starting("g")] * CROWD)
        self.assertEqual(sum("already has a game" in done.stderr for done in results), CROWD - 1)
        self.assertEqual(sorted(done.returncode for done in results), [0] + [1] * (CROWD - 1))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir() if "-wal" not in path.name and "-shm" not in path.name),
                         ["outbox", "pbem.db", "reports"])
        self.assert_all_written()

    def test_the_same_file_counts_once_and_gets_the_same_answer(self):
        self.start()
        for _ in range(ROUNDS):
            results = self.at_once([("submit", self.write("turn", self.pbem("suggest", "g", self.awaited())))] * CROWD)
            self.assert_all_done(results)
            self.assertEqual(len({done.stdout for done in results}), 1)
        self.assertEqual(self.verified()["entries"], 1 + ROUNDS)
        self.assert_all_written()

    def test_of_rival_files_one_for_each_seat_is_taken(self):
        self.start()
        for _ in range(ROUNDS):
            seats = [(seat, self.ticket(seat)) for seat in ("german", "entente")] * (CROWD // 2)
            results = self.at_once([("submit", self.write(f"{number}.txt", self.block(seat, f"say {number}", ticket=ticket)))
                                    for number, (seat, ticket) in enumerate(seats)])
            self.assertCountEqual([seat for (seat, _), done in zip(seats, results) if done.returncode == 0], ["german", "entente"])
            self.assertEqual(sum("this ticket is spent" in done.stderr for done in results), CROWD - 2)
        self.assertEqual(self.verified()["entries"], 1 + 2 * ROUNDS)
        self.assert_all_written()
