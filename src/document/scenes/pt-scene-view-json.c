/* A scene's view in the file. A member is written only if it differs from the default. */

#include "base/pt-i18n.h"
#include "document/scenes/pt-scene-json.h"

#define MAX_NUMBER 1e13

typedef enum
{
  WORD,
  FLAG,
  COUNT,
  NUMBERS,
} Kind;

typedef struct
{
  const char *key;
  Kind kind;
  gsize offset, size;
  const char *words; /* Those that it may be, joined by ", ". */
} Field;

#define AT(member) offsetof (PtSceneView, member), sizeof (((PtSceneView *) NULL)->member)

static const Field fields[] = {
  { "page", WORD, AT (page), "partition, steps, compare, broadcast" },
  { "view", WORD, AT (view), "graph, matrix, processors, why, experiment, tree" },
  { "solved", FLAG, AT (is_solved) },
  { "found", FLAG, AT (is_answer) },
  { "sidebar", FLAG, AT (has_sidebar) },
  { "zoom", NUMBERS, AT (zoom) },
  { "np", COUNT, AT (n_groups) },
  { "step", COUNT, AT (step) },
  { "tool", WORD, AT (tool), "assign, draw" },
  { "measure", WORD, AT (measure), "time, speedup, efficiency" },
  { "range", NUMBERS, AT (range) },
  { "curve_open", FLAG, AT (is_curve_open) },
  { "notes_open", FLAG, AT (are_notes_open) },
  { "by_processor", FLAG, AT (is_by_group) },
  { "beside_graph", FLAG, AT (is_beside_graph) },
  { "matrix_zoom", NUMBERS, AT (matrix_zoom) },
  { "root", COUNT, AT (root) },
  { "to_scale", FLAG, AT (is_to_scale) },
  { "skip_idle", FLAG, AT (skips_idle) },
};

static const char part_words[] = "answers, question, verdict, bars, limit, curve";

/* Returns: the place among @words of the one that comes next, or 0 if @reader fails. */
static guint
read_word (PtJsonReader *reader, const char *key, const char *words, const char **interned)
{
  g_auto (GStrv) all = g_strsplit (words, ", ", -1);
  g_autofree char *word = pt_json_reader_read_string (reader);

  for (guint i = 0; all[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, all[i]) == 0)
      {
        *interned = g_intern_string (all[i]);
        return i;
      }
  pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“%s” must be one of: %s"), key, words);
  return 0;
}

static void
read_field (PtJsonReader *reader, const Field *field, gpointer value)
{
  if (field->kind == WORD)
    read_word (reader, field->key, field->words, value);
  else if (field->kind == FLAG)
    *(gboolean *) value = pt_json_reader_read_boolean (reader, field->key);
  else if (field->kind == COUNT)
    *(guint *) value = (guint) pt_json_reader_read_within (reader, field->key, 0, G_MAXINT32, TRUE);
  else
    {
      for (gsize i = 0; i < field->size / sizeof (double); i++)
        {
          pt_json_reader_expect (reader, i == 0 ? '[' : ',');
          ((double *) value)[i] =
              pt_json_reader_read_within (reader, field->key, -MAX_NUMBER, MAX_NUMBER, FALSE);
        }
      pt_json_reader_expect (reader, ']');
    }
}

static gboolean
is_box (PtRect box)
{
  return (box.width == 0 && box.height == 0) || MIN (box.width, box.height) >= 1e-6;
}

static gboolean
are_ranges_valid (const PtSceneView *self)
{
  return is_box (self->zoom) && is_box (self->matrix_zoom) &&
         (self->range[1] == 0 || (self->range[0] > 0 && self->range[0] < self->range[1] &&
                                  self->range[1] <= 2.0 * PT_MAX_VERTICES));
}

static void
read_method (PtJsonReader *reader, PtMethod *method)
{
  PtMethodList methods = pt_method_list (PT_TRAIT_TRACEABLE);
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < methods.length; i++)
    g_string_append_printf (words, i > 0 ? ", %s" : "%s", pt_method_to_string (methods.items[i]));
  *method = methods.items[read_word (reader, "method", words->str, &(const char *){ NULL })];
}

static void
read_algorithm (PtJsonReader *reader, PtBroadcast *algorithm)
{
  g_autofree char *word = pt_json_reader_read_string (reader);
  g_autoptr (GError) error = NULL;

  if (!pt_broadcast_from_string (word, algorithm, &error))
    pt_json_reader_fail (reader, PT_ERROR_INVALID, "%s", error->message);
}

static void
read_links (PtJsonReader *reader, PtLinkCost *links)
{
  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    {
      pt_json_reader_expect (reader, level == 0 ? '[' : ',');
      pt_json_reader_expect (reader, '[');
      links[level].latency =
          (gint64) pt_json_reader_read_within (reader, "links", 0, PT_MAX_DELAY, TRUE);
      pt_json_reader_expect (reader, ',');
      links[level].overhead =
          (gint64) pt_json_reader_read_within (reader, "links", 0, PT_MAX_DELAY, TRUE);
      pt_json_reader_expect (reader, ',');
      links[level].gap = pt_json_reader_read_within (reader, "links", 0, PT_MAX_GAP, FALSE);
      pt_json_reader_expect (reader, ']');
    }
  pt_json_reader_expect (reader, ']');
}

static void
read_other_members (PtSceneView *self, PtJsonReader *reader)
{
  static const char *const keys[] = { "hidden", "method", "algorithm", "bytes", "links", NULL };
  const char *values[5] = { 0 };

  pt_json_reader_find_members (reader, keys, values);
  if (pt_json_reader_seek (reader, values[0]))
    for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
      self->hidden |= 1U << read_word (reader, keys[0], part_words, &(const char *){ NULL });
  if (pt_json_reader_seek (reader, values[1]))
    read_method (reader, &self->method);
  if (pt_json_reader_seek (reader, values[2]))
    read_algorithm (reader, &self->algorithm);
  if (pt_json_reader_seek (reader, values[3]))
    self->costs.bytes =
        (guint64) pt_json_reader_read_within (reader, keys[3], 0, PT_MAX_BYTES, TRUE);
  if (pt_json_reader_seek (reader, values[4]))
    read_links (reader, self->costs.link);
}

void
pt_scene_view_read (PtSceneView *self, PtJsonReader *reader)
{
  const char *keys[G_N_ELEMENTS (fields) + 1] = { 0 }, *values[G_N_ELEMENTS (fields)] = { 0 };
  const char *start = reader->at;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    keys[i] = fields[i].key;
  pt_json_reader_find_members (reader, keys, values);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (pt_json_reader_seek (reader, values[i]))
      {
        read_field (reader, &fields[i], G_STRUCT_MEMBER_P (self, fields[i].offset));
        if (!are_ranges_valid (self))
          pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“%s” has nothing in view"), keys[i]);
      }
  reader->at = start;
  read_other_members (self, reader);
}

static void
write_field (PtJsonWriter *out, const Field *field, gconstpointer value)
{
  if (field->kind == WORD)
    pt_json_add_string (out, field->key, *(const char *const *) value);
  else if (field->kind == FLAG)
    pt_json_add_boolean (out, field->key, *(const gboolean *) value);
  else if (field->kind == COUNT)
    pt_json_add_int (out, field->key, *(const guint *) value);
  else
    {
      pt_json_begin_array (out, field->key, PT_JSON_SPACED);
      for (gsize i = 0; i < field->size / sizeof (double); i++)
        pt_json_add_number (out, NULL, ((const double *) value)[i]);
      pt_json_end (out);
    }
}

static void
write_hidden (PtJsonWriter *out, PtParts hidden)
{
  g_auto (GStrv) words = g_strsplit (part_words, ", ", -1);

  pt_json_begin_array (out, "hidden", PT_JSON_SPACED);
  for (guint i = 0; i < PT_N_PARTS; i++)
    if (hidden & (1U << i))
      pt_json_add_string (out, NULL, words[i]);
  pt_json_end (out);
}

static void
write_costs (PtJsonWriter *out, const PtCosts *costs)
{
  pt_json_add_int (out, "bytes", (gint64) costs->bytes);
  pt_json_begin_array (out, "links", PT_JSON_LINES);
  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    {
      pt_json_begin_array (out, NULL, PT_JSON_SPACED);
      pt_json_add_int (out, NULL, costs->link[level].latency);
      pt_json_add_int (out, NULL, costs->link[level].overhead);
      pt_json_add_number (out, NULL, costs->link[level].gap);
      pt_json_end (out);
    }
  pt_json_end (out);
}

static gboolean
differs (const PtSceneView *a, const PtSceneView *b, gsize offset, gsize size)
{
  return memcmp ((const char *) a + offset, (const char *) b + offset, size) != 0;
}

void
pt_scene_view_write (const PtSceneView *self, PtJsonWriter *out)
{
  PtSceneView usual = pt_scene_view_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (differs (self, &usual, fields[i].offset, fields[i].size))
      write_field (out, &fields[i], (const char *) self + fields[i].offset);
  if (self->hidden != 0)
    write_hidden (out, self->hidden);
  if (g_str_equal (self->page, "steps"))
    pt_json_add_string (out, "method", pt_method_to_string (self->method));
  if (self->algorithm != usual.algorithm)
    pt_json_add_string (out, "algorithm", pt_broadcast_to_string (self->algorithm));
  if (differs (self, &usual, AT (costs)))
    write_costs (out, &self->costs);
}
