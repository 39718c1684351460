/* A student's work on the challenge of the workspace's document: checks, hints and giving up. Until
 * it is finished the workspace hides its answers. In a homework exercise it never is, and nothing
 * is checked or hinted.
 *
 * Signals:
 *   "changed" ()   anything here may differ */

#pragma once

#include "teach/challenge/pt-judge.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  PT_QUIZ_NONE,      /* There is no challenge. */
  PT_QUIZ_HOMEWORK,  /* It is for the lecturer to judge. */
  PT_QUIZ_PREPARING, /* The solution is being found. */
  PT_QUIZ_OPEN,

  /* Finished. */
  PT_QUIZ_SOLVED,
  PT_QUIZ_GIVEN_UP,
  PT_QUIZ_BROKEN, /* It has no right answer, and the remark says why. */
} PtQuizState;

#define PT_TYPE_QUIZ (pt_quiz_get_type ())
G_DECLARE_FINAL_TYPE (PtQuiz, pt_quiz, PT, QUIZ, GObject)

PtQuiz *pt_workspace_get_quiz (PtWorkspace *workspace);

PtQuizState pt_quiz_get_state (PtQuiz *self);

static inline gboolean
pt_quiz_is_asking (PtQuiz *self)
{
  return pt_quiz_get_state (self) == PT_QUIZ_PREPARING || pt_quiz_get_state (self) == PT_QUIZ_OPEN;
}

static inline gboolean
pt_quiz_is_finished (PtQuiz *self)
{
  return pt_quiz_get_state (self) >= PT_QUIZ_SOLVED;
}

/* Returns: whether there is a challenge of @kind. */
gboolean pt_quiz_is_of_kind (PtQuiz *self, PtChallengeKind kind);

/* Returns: (transfer full): the goal in words. There must be a challenge. */
char *pt_quiz_dup_goal (PtQuiz *self);

/* These three do nothing unless it is open. Each hint tells more than the last, up to a move. A
 * hint and a judgement replace each other. */
void pt_quiz_check (PtQuiz *self);
void pt_quiz_hint (PtQuiz *self);
void pt_quiz_give_up (PtQuiz *self);

/* Puts back the blank partition, or the one that a scene starts from, as one undo step. */
void pt_quiz_start_over (PtQuiz *self);

/* Returns: whether the hints have come as far as they go without giving up. */
gboolean pt_quiz_is_out_of_hints (PtQuiz *self);

/* Returns: (nullable): that of the partition, if it has been checked or the quiz is finished. */
const PtJudgement *pt_quiz_get_judgement (PtQuiz *self);

/* Returns: (nullable): the latest hint; or, once finished, the reason or the conclusion. */
const char *pt_quiz_get_remark (PtQuiz *self);

/* Returns: (transfer full): how to begin or, once begun, what the answer so far comes to. */
char *pt_quiz_dup_status (PtQuiz *self);

/* Returns: whether the answer is made by picking vertices, as in a swap or a proof. */
gboolean pt_quiz_takes_picks (PtQuiz *self);

/* In a proof this picks @vertex or drops it. In a swap it picks one of the two, and with one from
 * each side swaps them, in place of any earlier swap. */
void pt_quiz_pick (PtQuiz *self, guint vertex);

/* For the workspace. */

PtQuiz *pt_quiz_new (PtWorkspace *workspace);

/* Follows @changes to the document, and announces nothing.
 *
 * Returns: whether it has started afresh. */
gboolean pt_quiz_follow (PtQuiz *self, PtChange changes);
void pt_quiz_announce (PtQuiz *self);
void pt_quiz_stop (PtQuiz *self);

G_END_DECLS
