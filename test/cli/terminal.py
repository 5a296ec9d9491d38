"""Types a command into an interactive bash on a real terminal, and closes that terminal when a line comes on stdin."""

import os
import pty
import select
import sys

pid, terminal = pty.fork()
if not pid:
    os.execvp("bash", ["bash", "--norc", "--noprofile", "+o", "history", "-i"])
os.write(terminal, sys.argv[1].encode() + b"\n")
while sys.stdin not in select.select([terminal, sys.stdin], [], [])[0]:
    os.write(1, os.read(terminal, 65536))
os.close(terminal)
os.waitpid(pid, 0)
