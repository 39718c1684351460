#include "solve/exact/pt-attack.h"

#include "solve/exact/pt-anneal.h"
#include "solve/exact/pt-branch.h"

#define FIRST_TURN (20 * PT_MICROSECOND)
#define LONGEST_TURN (10 * PT_MILLISECOND)

struct _PtAttack
{
  PtBoard *board;
  guint n_groups;
  gint64 turn;

  PtAnneal *anneal;
  PtBranch *branch;
};

PtAttack *
pt_attack_new (PtBoard *board, guint n_groups, guint64 seed)
{
  PtAttack *self = g_new0 (PtAttack, 1);

  self->board = board;
  self->n_groups = n_groups;
  self->turn = FIRST_TURN;
  self->anneal = pt_anneal_new (board, seed);
  self->branch = pt_branch_new (board);
  return self;
}

void
pt_attack_free (PtAttack *self)
{
  pt_anneal_free (self->anneal);
  pt_branch_free (self->branch);
  g_free (self);
}

static gboolean
ask (const PtAttack *self, PtQuestion *question)
{
  *question = pt_board_ask (self->board, self->n_groups);
  self->board->watch->counters->n_groups = question->n_groups;
  return pt_board_is_open (self->board, question);
}

gboolean
pt_attack_run_round (PtAttack *self, PtCrew *crew)
{
  PtQuestion question;

  for (gint64 left = self->turn; left > 0 && ask (self, &question);)
    left -= pt_anneal_run (self->anneal, &question, left);
  for (gint64 left = self->turn; left > 0 && ask (self, &question);)
    left -= pt_branch_run (self->branch, &question, crew, left);

  self->turn = MIN (self->turn * 3 / 2, LONGEST_TURN);
  return ask (self, &question);
}
