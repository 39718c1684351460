# Debian keeps "mpi" for whichever implementation is the default; the tests start MPICH.
mpi_dep = dependency('mpich', required: false, include_type: 'system')
if not mpi_dep.found() or get_option('mpi').disabled()
  mpi_dep = dependency('mpi', language: 'c', required: get_option('mpi'), include_type: 'system')
endif

if mpi_dep.found()
  partita_bcast = executable('partita-bcast', 'main.c',
    dependencies: [broadcast_dep, io_dep, mpi_dep], install: true)
endif
