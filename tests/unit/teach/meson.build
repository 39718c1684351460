unit_tests += {
  'walkthrough': files('why/test-walkthrough.c'),
  'judge': files('challenge/test-judge.c'),
  'puzzle': files('challenge/test-puzzle.c'),
  'experiment': files('compare/test-experiment.c'),
  'explanation': files('why/test-explanation.c'),
  'homework': files('homework/test-homework.c'),
  'setting': files('homework/test-setting.c'),
  'homework-answers': files('homework/test-answers.c'),
  'trace': files('steps/test-trace.c'),
}
