"""On a network folder the journal has no write-ahead log, whose shared memory is not safe there."""

import shutil
import sqlite3
from contextlib import closing

from tests.host.faults import rig


class NetworkFolder(rig.FaultTest):
    def on_nfs(self, *arguments, status=0):
        self.write("trace", "")
        done, calls = self.traced(arguments, FAULT_NFS="yes")
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertEqual([call for call in calls if call.path.endswith("-shm") and call.name != "unlink"], [])
        return done

    def test_a_journal_is_made_played_backed_up_and_restored_there(self):
        self.on_nfs("new", "g", "--scenario", "belgium-1914", "--no-pictures",
                    "--seat", "german=g@example.org", "--seat", "entente=e@example.org")
        self.on_nfs("submit", self.write("turn.txt", self.on_nfs("suggest", "g", "german").stdout))
        self.on_nfs("backup", "b.db")
        self.on_nfs("backup", "pbem.db", "--journal", "b.db", "--replace", status=1)
        self.on_nfs("restore", "b.db", "--replace")
        self.assertEqual(self.sql("PRAGMA journal_mode"), [("delete",)])
        self.assertEqual(self.verified()["entries"], 3)

    def test_a_journal_that_comes_with_a_write_ahead_log_loses_no_entry(self):
        self.new("--no-pictures")
        (self.folder / "share").mkdir()
        with closing(sqlite3.connect(self.folder / "pbem.db")) as reader:
            reader.execute("SELECT * FROM games").fetchall()
            head = self.play(2)["head"]
            for name in ("pbem.db", "pbem.db-wal"):
                shutil.copy(self.folder / name, self.folder / "share")
        self.folder /= "share"
        self.assertIn(head, self.on_nfs("status", "g").stdout)
        self.assertFalse((self.folder / "pbem.db-wal").exists())
        self.assertEqual(self.sql("PRAGMA journal_mode"), [("delete",)])
