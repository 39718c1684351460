#include "document/challenge/pt-challenge.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"

static const struct
{
  const char *word, *name;
} kinds[PT_N_CHALLENGE_KINDS] = {
  [PT_CHALLENGE_FEWEST] = { "fewest", N_ ("Reach the target on the fewest processors") },
  [PT_CHALLENGE_BEST] = { "best", N_ ("Find the best on np processors") },
  [PT_CHALLENGE_SWAP] = { "swap", N_ ("Make the next Kernighan–Lin swap") },
  [PT_CHALLENGE_PROOF] = { "proof", N_ ("Pick the tasks that prove a bound") },
  [PT_CHALLENGE_USE] = { "use", N_ ("Use np processors") },
  [PT_CHALLENGE_MEET] = { "meet", N_ ("Reach the target") },
};

enum
{
  KIND,
  START,
  INSTRUCTIONS,
  HINT,
  CONCLUSION,
  N_KEYS,
};

static const char *const keys[N_KEYS + 1] = {
  "kind", "start", "instructions", "hint", "conclusion",
};

PtChallenge *
pt_challenge_new (PtChallengeKind kind, const PtPartition *start)
{
  PtChallenge *self;

  g_return_val_if_fail (kind != PT_CHALLENGE_SWAP || start != NULL, NULL);

  self = g_atomic_rc_box_new0 (PtChallenge);
  self->kind = kind;
  if (kind == PT_CHALLENGE_SWAP)
    self->start = pt_partition_ref (start);
  return self;
}

PtChallenge *
pt_challenge_ref (const PtChallenge *self)
{
  return g_atomic_rc_box_acquire ((PtChallenge *) self);
}

static void
clear_challenge (gpointer data)
{
  PtChallenge *self = data;

  g_clear_pointer (&self->start, pt_partition_unref);
  g_free (self->instructions);
  g_free (self->hint);
  g_free (self->conclusion);
}

void
pt_challenge_unref (PtChallenge *self)
{
  g_atomic_rc_box_release_full (self, clear_challenge);
}

gboolean
pt_challenge_equal (const PtChallenge *a, const PtChallenge *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  return a->kind == b->kind && (a->start == NULL || pt_partition_equal (a->start, b->start)) &&
         g_strcmp0 (a->instructions, b->instructions) == 0 && g_strcmp0 (a->hint, b->hint) == 0 &&
         g_strcmp0 (a->conclusion, b->conclusion) == 0;
}

const char *
pt_challenge_kind_to_string (PtChallengeKind kind)
{
  return kinds[kind].word;
}

gboolean
pt_challenge_kind_parse (const char *word, PtChallengeKind *kind)
{
  for (guint i = 0; i < PT_N_CHALLENGE_KINDS; i++)
    if (g_ascii_strcasecmp (word, kinds[i].word) == 0)
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}

const char *
pt_challenge_kind_get_name (PtChallengeKind kind)
{
  return _ (kinds[kind].name);
}

static void
write_text (PtJsonWriter *out, const char *key, const char *text)
{
  if (text != NULL)
    pt_json_add_string (out, key, text);
}

void
pt_challenge_write (const PtChallenge *self, PtJsonWriter *out, const char *key)
{
  pt_json_begin_object (out, key, PT_JSON_LINES);
  pt_json_add_string (out, keys[KIND], kinds[self->kind].word);
  if (self->start != NULL)
    pt_partition_write_json (self->start, out, keys[START]);
  write_text (out, keys[INSTRUCTIONS], self->instructions);
  write_text (out, keys[HINT], self->hint);
  write_text (out, keys[CONCLUSION], self->conclusion);
  pt_json_end (out);
}

static PtChallengeKind
read_kind (PtJsonReader *reader, const char *value)
{
  PtChallengeKind kind = PT_CHALLENGE_FEWEST;
  g_autofree char *word = NULL;

  pt_json_reader_seek_required (reader, value, keys[KIND]);
  word = pt_json_reader_read_string (reader);
  if (!pt_challenge_kind_parse (word, &kind))
    pt_json_reader_fail (reader, PT_ERROR_UNSUPPORTED, _ ("“%.40s” is no kind of challenge"),
                         g_str_is_ascii (word) ? word : "…");
  return kind;
}

static PtPartition *
read_sides (PtJsonReader *reader, const char *value, guint n_vertices)
{
  PtPartition *sides;
  g_autofree guint32 *groups = g_new0 (guint32, n_vertices + 1);
  gboolean is_valid = TRUE;
  guint v = 0;

  pt_json_reader_seek_required (reader, value, keys[START]);
  for (; is_valid && pt_json_reader_next_item (reader, v); v++)
    {
      double side = pt_json_reader_read_number (reader);

      is_valid = v < n_vertices && (side == 1 || side == 2);
      groups[v] = side == 2;
    }
  sides = pt_partition_new (n_vertices, groups);
  if (!is_valid || v < n_vertices)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“%s” must have a 1 or a 2 for each vertex"),
                         keys[START]);
  return sides;
}

PtChallenge *
pt_challenge_read (PtJsonReader *reader, guint n_vertices)
{
  const char *values[N_KEYS] = { 0 };
  g_autoptr (PtPartition) start = NULL;
  PtChallengeKind kind;
  PtChallenge *self;
  const char *end;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  kind = read_kind (reader, values[KIND]);
  if (kind == PT_CHALLENGE_SWAP)
    start = read_sides (reader, values[START], n_vertices);
  self = pt_challenge_new (kind, start);
  self->instructions = pt_json_reader_read_string_at (reader, values[INSTRUCTIONS]);
  self->hint = pt_json_reader_read_string_at (reader, values[HINT]);
  self->conclusion = pt_json_reader_read_string_at (reader, values[CONCLUSION]);
  reader->at = end;
  return self;
}
