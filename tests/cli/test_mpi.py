"""partita-bcast on real MPI, with local processes."""

import os
import re
import subprocess

from cli import BUILD, CliTest

# MPI keeps memory until the process ends, which is no leak of ours.
ENV = {"UCX_TLS": "self,sm", "UCX_MEM_EVENTS": "no", "ASAN_OPTIONS": "detect_leaks=0"}


class Mpi(CliTest):
    def bcast(self, processes, *words, status=0):
        launcher = ["mpiexec.mpich", "-launcher", "fork", "-hosts", "127.0.0.1", "-n", processes]
        done = subprocess.run(
            list(map(str, [*launcher, BUILD / "src" / "mpi" / "partita-bcast", *words])),
            cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
            env={**os.environ, **ENV}, timeout=500,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def test_twelve_processes_get_the_bytes_from_every_root(self):
        out = self.bcast(12, "--bytes", 20001, "--repeat", 1).stdout
        line = r"root (\d+): multilevel [\d.]+ \S+, MPI_Bcast [\d.]+ \S+, same bytes on 12 of 12"
        self.assertEqual(re.findall(line, out), [str(root) for root in range(12)])

    def test_the_needless_copy_of_via_p0_does_not_deadlock(self):
        self.write("grid.hosts", "A/a\nB/b slots=2\n")
        out = self.bcast(3, "grid.hosts", "--algorithm=via-p0", "--root=1").stdout
        self.assertRegex(out, r"\Aroot 1: via-p0 .* same bytes on 3 of 3\n\Z")

    def test_bad_input_ends_every_rank_with_one_message(self):
        self.assertEqual(self.bcast(2, status=2).stderr.count("mpiexec -n 12"), 1)
        self.write("grid.hosts", "a:2\n")
        self.assertIn("0 to 1", self.bcast(2, "grid.hosts", "--root=2", status=2).stderr)
