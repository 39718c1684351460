/* A question that the program can check. It is about the contents that hold it: their graph, cost,
 * machine, pins, target and np. Its answer is always a partition; teach/challenge judges it.
 *
 * Reference counted: whoever makes one fills it in, and once it is shared nobody changes it. */

#pragma once

#include "model/pt-partition.h"
#include "text/pt-json-reader.h"
#include "text/pt-json-writer.h"

G_BEGIN_DECLS

typedef enum
{
  PT_CHALLENGE_FEWEST, /* Reach the target on the fewest processors. */
  PT_CHALLENGE_BEST,   /* Find the least Tk on exactly np. */

  /* Make a Kernighan-Lin swap of the highest gain from @start. Pinned vertices are locked. */
  PT_CHALLENGE_SWAP,

  /* Pick as many vertices as can be, no two of which fit in one group within the limit. So many
   * groups are then needed. The picked ones are those outside the first group. */
  PT_CHALLENGE_PROOF,

  PT_CHALLENGE_USE,  /* Use exactly np processors, however well. */
  PT_CHALLENGE_MEET, /* Reach the target, on any number. */
  PT_N_CHALLENGE_KINDS,
} PtChallengeKind;

/* Owns all its fields. */
typedef struct
{
  PtChallengeKind kind;
  PtPartition *start; /* The two sides before a swap. NULL for the other kinds. */

  /* The author's own words. Each may be NULL. */
  char *instructions; /* Shown with the goal. */
  char *hint;         /* The first hint. */
  char *conclusion;   /* Shown once it is solved. */
} PtChallenge;

/* @start is kept for a swap, which needs it, and is ignored otherwise. */
PtChallenge *pt_challenge_new (PtChallengeKind kind, const PtPartition *start);
PtChallenge *pt_challenge_ref (const PtChallenge *self);
void pt_challenge_unref (PtChallenge *self);

/* Either may be NULL. */
gboolean pt_challenge_equal (const PtChallenge *a, const PtChallenge *b);

/* Returns: the untranslated word for @kind in files and on the command line. */
const char *pt_challenge_kind_to_string (PtChallengeKind kind);
gboolean pt_challenge_kind_parse (const char *word, PtChallengeKind *kind);

/* Returns: a few translated words for @kind, for a list to choose from. */
const char *pt_challenge_kind_get_name (PtChallengeKind kind);

/* Returns: whether @kind asks about np, and not about the target speedup. */
static inline gboolean
pt_challenge_kind_has_count (PtChallengeKind kind)
{
  return kind == PT_CHALLENGE_BEST || kind == PT_CHALLENGE_USE;
}

/* Returns: whether an answer to @kind must finish within the limit. */
static inline gboolean
pt_challenge_kind_has_limit (PtChallengeKind kind)
{
  return kind == PT_CHALLENGE_FEWEST || kind == PT_CHALLENGE_MEET;
}

/* Returns: whether an answer to @kind shares out the vertices, and does not just pick some. */
static inline gboolean
pt_challenge_kind_is_split (PtChallengeKind kind)
{
  return kind != PT_CHALLENGE_SWAP && kind != PT_CHALLENGE_PROOF;
}

/* A NULL @self, as in a classic exercise, asks for the fewest. */
static inline PtChallengeKind
pt_challenge_get_kind (const PtChallenge *self)
{
  return self != NULL ? self->kind : PT_CHALLENGE_FEWEST;
}

void pt_challenge_write (const PtChallenge *self, PtJsonWriter *out, const char *key);

/* Reads the object at @reader, for a graph of @n_vertices, and stops after it.
 *
 * Returns: (transfer full): a challenge, even if @reader has failed. */
PtChallenge *pt_challenge_read (PtJsonReader *reader, guint n_vertices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtChallenge, pt_challenge_unref)

G_END_DECLS
