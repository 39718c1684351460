/* What a lecturer sets. A student's exercise follows from this and the student's name. Callable on
 * any thread. */

#pragma once

#include <gio/gio.h>

#include "document/challenge/pt-challenge.h"
#include "document/pt-contents.h"

G_BEGIN_DECLS

#define PT_HOMEWORK_MIN_SIZE 6U
#define PT_HOMEWORK_DEFAULT_SIZE 9U
#define PT_HOMEWORK_MAX_SIZE 16U

/* A lecturer's own graph and machine must fit on paper. The lengths are in characters. */
#define PT_HOMEWORK_MAX_VERTICES 64U
#define PT_HOMEWORK_MAX_RANKS 64U
#define PT_HOMEWORK_MAX_TITLE 200
#define PT_HOMEWORK_MAX_INSTRUCTIONS 4000

/* Owns all its fields. */
typedef struct
{
  /* As in the first release: generated, on identical processors, and with no challenge. */
  gboolean is_classic;
  PtChallengeKind kind;
  guint32 seed;
  char *title, *instructions; /* Each may be NULL. */
  PtTopology *machine;        /* Or NULL. */

  /* The lecturer's own graph with its positions, target and np; or NULL to generate graphs of
   * @size. It has a challenge only to say where a swap starts. */
  PtContents *source;
  gboolean varies; /* Each student gets other weights on @source. */
  guint size;
} PtAssignment;

/* Returns: (transfer full): a classic one of the default size. */
PtAssignment *pt_assignment_new (guint32 seed);
PtAssignment *pt_assignment_copy (const PtAssignment *self);
void pt_assignment_free (PtAssignment *self);

/* A blank or NULL text is none. */
void pt_assignment_set_words (PtAssignment *self, const char *title, const char *instructions);
void pt_assignment_set_machine (PtAssignment *self, const PtTopology *machine);

/* Takes the question alone from @contents: the graph with its edges scaled by the cost, the
 * positions, the target and np, and the start of a swap. It fails if that is too large, or is a
 * student's exercise. */
gboolean pt_assignment_set_source (PtAssignment *self, const PtContents *contents, GError **error);

/* Returns: the kind of question that @contents ask. */
PtChallengeKind pt_assignment_suggest_kind (const PtContents *contents);

/* Returns: whether the parts suit each other and the limits. */
gboolean pt_assignment_check (const PtAssignment *self, GError **error);

/* Returns: (nullable): translated words for something in which the two differ, such as “seed”. */
const char *pt_assignment_find_difference (const PtAssignment *a, const PtAssignment *b);

/* The kind is spelt as in pt_challenge_kind_to_string(), or is "classic". */
const char *pt_assignment_get_kind_word (const PtAssignment *self);
gboolean pt_assignment_set_kind_word (PtAssignment *self, const char *word);

/* These leave out the seed. */
void pt_assignment_write (const PtAssignment *self, PtJsonWriter *out, const char *key);
void pt_assignment_read (PtAssignment *self, PtJsonReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtAssignment, pt_assignment_free)

G_END_DECLS
