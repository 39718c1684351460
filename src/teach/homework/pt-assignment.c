#include "teach/homework/pt-assignment.h"

#include "base/pt-i18n.h"
#include "base/pt-string.h"
#include "document/machine/pt-machine-json.h"
#include "document/pt-document-format.h"
#include "layout/pt-layout.h"
#include "teach/web/pt-web-page.h"

#define CLASSIC "classic"

PtAssignment *
pt_assignment_new (guint32 seed)
{
  PtAssignment *self = g_new (PtAssignment, 1);

  *self = (PtAssignment){ .is_classic = TRUE, .seed = seed, .size = PT_HOMEWORK_DEFAULT_SIZE };
  return self;
}

PtAssignment *
pt_assignment_copy (const PtAssignment *self)
{
  PtAssignment *copy = g_memdup2 (self, sizeof *self);

  copy->title = g_strdup (self->title);
  copy->instructions = g_strdup (self->instructions);
  copy->machine = self->machine != NULL ? pt_topology_ref (self->machine) : NULL;
  copy->source = self->source != NULL ? pt_contents_ref (self->source) : NULL;
  return copy;
}

void
pt_assignment_free (PtAssignment *self)
{
  g_free (self->title);
  g_free (self->instructions);
  g_clear_pointer (&self->machine, pt_topology_unref);
  g_clear_pointer (&self->source, pt_contents_unref);
  g_free (self);
}

void
pt_assignment_set_words (PtAssignment *self, const char *title, const char *instructions)
{
  pt_string_set_stripped (&self->title, title);
  pt_string_set_stripped (&self->instructions, instructions);
}

void
pt_assignment_set_machine (PtAssignment *self, const PtTopology *machine)
{
  g_clear_pointer (&self->machine, pt_topology_unref);
  self->machine = machine != NULL ? pt_topology_ref (machine) : NULL;
}

static gboolean
check_source (const PtContents *contents, GError **error)
{
  if (contents->variant != NULL)
    return pt_refuse (error, _ ("A student’s exercise cannot be set as homework."));
  if (contents->graph->n_vertices < 2 || contents->graph->serial_ticks == 0)
    return pt_refuse (error, _ ("An exercise needs at least two tasks, which take some time."));
  if (contents->graph->n_vertices <= PT_HOMEWORK_MAX_VERTICES)
    return pt_web_page_check (contents->graph, error);
  g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
               _ ("An exercise can have at most %u tasks, and this graph has %u."),
               PT_HOMEWORK_MAX_VERTICES, contents->graph->n_vertices);
  return FALSE;
}

/* The source is built from nothing, so that none of the lecturer's work can come along. */
gboolean
pt_assignment_set_source (PtAssignment *self, const PtContents *contents, GError **error)
{
  g_autoptr (PtGraph) graph = NULL;
  g_autofree PtPoint *points = NULL;
  PtContents *source;

  if (!check_source (contents, error))
    return FALSE;
  graph = pt_graph_scale_edges (contents->graph, contents->cost);
  if (contents->positions == NULL)
    points = pt_layout_automatic (graph, 0, NULL, NULL);
  source = pt_contents_new (graph, points != NULL ? points : pt_contents_get_points (contents));
  source->target = contents->target;
  source->target_groups = contents->target_groups;
  if (contents->challenge != NULL && contents->challenge->start != NULL)
    source->challenge = pt_challenge_new (PT_CHALLENGE_SWAP, contents->challenge->start);

  g_clear_pointer (&self->source, pt_contents_unref);
  self->source = source;
  return TRUE;
}

PtChallengeKind
pt_assignment_suggest_kind (const PtContents *contents)
{
  if (contents->challenge != NULL)
    return contents->challenge->kind;
  return contents->target_groups > 0 ? PT_CHALLENGE_BEST : PT_CHALLENGE_FEWEST;
}

static gboolean
is_too_long (const char *text, glong most)
{
  return text != NULL && g_utf8_strlen (text, -1) > most;
}

gboolean
pt_assignment_check (const PtAssignment *self, GError **error)
{
  if (self->is_classic && (self->source != NULL || self->machine != NULL))
    return pt_refuse (error, _ ("Classic exercises are generated, and have no machine."));
  if (self->machine != NULL && !pt_challenge_kind_is_split (self->kind))
    return pt_refuse (error,
                      _ ("A swap or a proof is set on identical processors, with no machine."));

  if (self->machine != NULL &&
      (self->machine->n_ranks < 2 || self->machine->n_ranks > PT_HOMEWORK_MAX_RANKS))
    g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                 _ ("The machine of an exercise can have from 2 to %u processors, not %u."),
                 PT_HOMEWORK_MAX_RANKS, self->machine->n_ranks);
  else if (is_too_long (self->title, PT_HOMEWORK_MAX_TITLE) ||
           is_too_long (self->instructions, PT_HOMEWORK_MAX_INSTRUCTIONS))
    g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                 _ ("The title can have at most %u characters, and the instructions %u."),
                 PT_HOMEWORK_MAX_TITLE, PT_HOMEWORK_MAX_INSTRUCTIONS);
  else
    return TRUE;
  return FALSE;
}

static gboolean
have_one_graph (const PtContents *a, const PtContents *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return pt_graph_equal (a->graph, b->graph) && pt_challenge_equal (a->challenge, b->challenge);
}

static gboolean
have_one_goal (const PtContents *a, const PtContents *b, PtChallengeKind kind)
{
  return pt_challenge_kind_has_count (kind) ? a->target_groups == b->target_groups
                                            : kind == PT_CHALLENGE_SWAP || a->target == b->target;
}

const char *
pt_assignment_find_difference (const PtAssignment *a, const PtAssignment *b)
{
  if (a->is_classic != b->is_classic || a->kind != b->kind ||
      (a->source != NULL && b->source != NULL && !have_one_goal (a->source, b->source, a->kind)))
    return C_ ("homework", "the question");
  if (!have_one_graph (a->source, b->source) ||
      (a->source != NULL ? a->varies != b->varies : a->size != b->size))
    return C_ ("homework", "the graph");
  if (!pt_topology_equal (a->machine, b->machine))
    return C_ ("homework", "the machine");
  if (g_strcmp0 (a->title, b->title) != 0 || g_strcmp0 (a->instructions, b->instructions) != 0)
    return C_ ("homework", "the title or the instructions");
  return a->seed != b->seed ? C_ ("homework", "the seed") : NULL;
}

const char *
pt_assignment_get_kind_word (const PtAssignment *self)
{
  return self->is_classic ? CLASSIC : pt_challenge_kind_to_string (self->kind);
}

gboolean
pt_assignment_set_kind_word (PtAssignment *self, const char *word)
{
  self->is_classic = g_str_equal (word, CLASSIC);
  self->kind = PT_CHALLENGE_FEWEST;
  return self->is_classic || pt_challenge_kind_parse (word, &self->kind);
}

enum
{
  KIND,
  TITLE,
  INSTRUCTIONS,
  MACHINE,
  SOURCE,
  VARY,
  SIZE,
  N_KEYS,
};

static const char *const keys[N_KEYS + 1] = { "kind",   "title", "instructions", "machine",
                                              "source", "vary",  "size" };

void
pt_assignment_write (const PtAssignment *self, PtJsonWriter *out, const char *key)
{
  pt_json_begin_object (out, key, PT_JSON_LINES);
  pt_json_add_string (out, keys[KIND], pt_assignment_get_kind_word (self));
  if (self->title != NULL)
    pt_json_add_string (out, keys[TITLE], self->title);
  if (self->instructions != NULL)
    pt_json_add_string (out, keys[INSTRUCTIONS], self->instructions);
  if (self->machine != NULL)
    pt_machine_write_json (self->machine, out, keys[MACHINE]);
  if (self->source != NULL)
    {
      pt_json_add_boolean (out, keys[VARY], self->varies);
      pt_contents_write_at (self->source, out, keys[SOURCE]);
    }
  else
    pt_json_add_int (out, keys[SIZE], self->size);
  pt_json_end (out);
}

void
pt_assignment_read (PtAssignment *self, PtJsonReader *reader)
{
  const char *values[N_KEYS] = { 0 };
  g_autoptr (PtContents) source = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *kind = NULL;
  double size = self->size;

  pt_json_reader_find_members (reader, keys, values);
  pt_json_reader_seek_required (reader, values[KIND], keys[KIND]);
  kind = pt_json_reader_read_string (reader);
  if (!pt_assignment_set_kind_word (self, kind))
    pt_json_reader_fail (reader, PT_ERROR_UNSUPPORTED, _ ("this key is from a newer Partita"));
  self->title = pt_json_reader_read_string_at (reader, values[TITLE]);
  self->instructions = pt_json_reader_read_string_at (reader, values[INSTRUCTIONS]);
  if (pt_json_reader_seek (reader, values[MACHINE]))
    self->machine = pt_machine_read_json (reader);
  if (pt_json_reader_seek (reader, values[SIZE]))
    size = pt_json_reader_read_number (reader);
  self->size = (guint) CLAMP (size, PT_HOMEWORK_MIN_SIZE, PT_HOMEWORK_MAX_SIZE);
  self->varies = pt_json_reader_seek (reader, values[VARY]) &&
                 pt_json_reader_read_boolean (reader, keys[VARY]);
  if (pt_json_reader_seek (reader, values[SOURCE]))
    source = pt_contents_read_at (reader);
  if (reader->error == NULL && source != NULL && !pt_assignment_set_source (self, source, &error))
    pt_json_reader_fail (reader, PT_ERROR_INVALID, "%s", error->message);
}
