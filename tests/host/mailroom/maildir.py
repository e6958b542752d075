"""Delivers into the Maildirs that Dovecot serves."""

import os
import time


def deliver(maildir, message):
    """Under root, Dovecot reads mail as nobody, so all is given to the owner of the folder above."""
    owner = maildir.parent.stat()
    for folder in (maildir, maildir / "tmp", maildir / "new", maildir / "cur"):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            os.chown(folder, owner.st_uid, owner.st_gid)
    seconds, nanoseconds = divmod(time.time_ns(), 10**9)
    name = f"{seconds}.M{nanoseconds // 1000:06}P{os.getpid()}.test"
    draft = maildir / "tmp" / name
    draft.write_bytes(message)
    os.chown(draft, owner.st_uid, owner.st_gid)
    return draft.rename(maildir / "new" / name)
