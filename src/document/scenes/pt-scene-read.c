#include "base/pt-i18n.h"
#include "document/machine/pt-machine-json.h"
#include "document/scenes/pt-scene-json.h"
#include "model/pt-loads.h"

enum
{
  NAME,
  CAPTION,
  LIKE,
  START,
  GRID,
  FROZEN,
  CURVE,
  N_KEYS,
};

static const char *const keys[N_KEYS + 1] = { "name", "caption", "like", "start",
                                              "grid", "frozen",  "curve" };

static void
check_length (PtJsonReader *reader, const char *key, guint64 length, guint most)
{
  if (length > most)
    pt_json_reader_fail (reader, PT_ERROR_TOO_LARGE, _ ("“%s” is too long: the limit is %u"), key,
                         most);
}

static gboolean
next_item_within (PtJsonReader *reader, const char *key, guint index, guint most)
{
  if (!pt_json_reader_next_item (reader, index))
    return FALSE;
  check_length (reader, key, index + 1, most);
  return reader->error == NULL;
}

static char *
read_words (PtJsonReader *reader, const char *value, const char *key, guint most)
{
  char *text =
      pt_json_reader_seek (reader, value) ? pt_json_reader_read_string (reader) : g_strdup ("");

  check_length (reader, key, g_utf8_strlen (text, -1), most);
  return text;
}

static void
read_frozen_points (PtJsonReader *reader, PtFrozenCurve *curve)
{
  PtFrozenPoint point = { 0 };

  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      pt_json_reader_expect (reader, '[');
      point.n_groups = (guint) pt_json_reader_read_within (reader, "points", point.n_groups + 1,
                                                           PT_MAX_VERTICES, TRUE);
      pt_json_reader_expect (reader, ',');
      point.tk = pt_json_reader_read_within (reader, "points", G_MINDOUBLE, G_MAXDOUBLE, FALSE);
      pt_json_reader_expect (reader, ',');
      point.tk_ticks = (gint64) pt_json_reader_read_within (reader, "points", 1, 0x1p62, TRUE);
      pt_json_reader_expect (reader, ',');
      point.ideal = pt_json_reader_read_within (reader, "points", 1e-6, PT_MAX_TARGET, FALSE);
      pt_json_reader_expect (reader, ']');
      g_array_append_val (curve->points, point);
    }
}

static PtFrozenCurve *
read_frozen_curve (PtJsonReader *reader)
{
  static const char *const names[] = { "name", "message_cost", "t1", "t1_ticks", "points", NULL };
  const char *values[5] = { 0 };
  PtFrozenCurve *curve = g_new0 (PtFrozenCurve, 1);
  const char *end;

  pt_json_reader_find_members (reader, names, values);
  end = reader->at;
  pt_json_reader_seek_required (reader, values[0], names[0]);
  curve->name = pt_json_reader_read_string (reader);
  pt_json_reader_seek_required (reader, values[1], names[1]);
  curve->cost = pt_json_reader_read_within (reader, names[1], 0, PT_MAX_COST, FALSE);
  pt_json_reader_seek_required (reader, values[2], names[2]);
  curve->serial = pt_json_reader_read_within (reader, names[2], G_MINDOUBLE, G_MAXDOUBLE, FALSE);
  pt_json_reader_seek_required (reader, values[3], names[3]);
  curve->serial_ticks = (gint64) pt_json_reader_read_within (reader, names[3], 1, 0x1p62, TRUE);
  curve->points = g_array_new (FALSE, FALSE, sizeof (PtFrozenPoint));
  pt_json_reader_seek_required (reader, values[4], names[4]);
  read_frozen_points (reader, curve);
  if (curve->points->len == 0)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“%s” has nothing in view"), names[4]);
  reader->at = end;
  return curve;
}

/* Some processor does its share of the work, and that is all that is known without a search. */
static void
add_point (PtCurve *curve, const PtGraph *problem, PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (problem, partition);
  gint64 bound = problem->machine == NULL ? problem->serial_ticks / loads->n_used : 1;

  pt_curve_merge (curve,
                  &(PtCurvePoint){ loads->n_used, loads->tk, MIN (bound, loads->tk), partition });
}

static void
read_curve (PtJsonReader *reader, PtScene *scene)
{
  g_autoptr (PtGraph) problem = pt_contents_dup_problem (scene->contents);
  g_autofree guint32 *pins = pt_contents_dup_pins (scene->contents);

  if (pins != NULL || problem->serial_ticks == 0)
    return;
  scene->curve = pt_curve_new ();
  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      g_autoptr (PtPartition) partition = pt_contents_read_partition (reader, scene->contents);

      check_length (reader, keys[CURVE], (guint64) (i + 1) * problem->n_vertices,
                    PT_MAX_SAVED_CURVE);
      if (reader->error == NULL)
        add_point (scene->curve, problem, partition);
    }
}

static void
inherit_curve (PtScene *scene, const PtContents *document)
{
  for (guint i = pt_contents_get_n_scenes (document); i-- > 0 && scene->curve == NULL;)
    {
      const PtScene *earlier = pt_contents_get_scene (document, i);

      if (earlier->curve != NULL && pt_scene_has_same_problem (scene, earlier))
        scene->curve = pt_curve_copy (earlier->curve);
    }
}

static const PtContents *
read_base (PtJsonReader *reader, const char *value, const PtContents *document)
{
  guint n_earlier = pt_contents_get_n_scenes (document);
  double number;

  if (!pt_json_reader_seek (reader, value))
    return document;
  number = pt_json_reader_read_within (reader, keys[LIKE], 1, PT_MAX_SCENES, TRUE);
  if (number > n_earlier)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“like” must name an earlier scene"));
  return reader->error == NULL ? pt_contents_get_scene (document, (guint) number - 1)->contents
                               : document;
}

static void
read_results (PtJsonReader *reader, const char *const *values, PtScene *scene)
{
  if (pt_json_reader_seek (reader, values[START]))
    scene->start = pt_contents_read_partition (reader, scene->contents);
  if (pt_json_reader_seek (reader, values[GRID]))
    scene->grid = pt_machine_read_json (reader);
  if (pt_json_reader_seek (reader, values[FROZEN]))
    for (guint i = 0; next_item_within (reader, keys[FROZEN], i, PT_MAX_SAVED_FROZEN); i++)
      g_ptr_array_add (scene->frozen, read_frozen_curve (reader));
  if (pt_json_reader_seek (reader, values[CURVE]))
    read_curve (reader, scene);
}

static PtScene *
read_scene (PtJsonReader *reader, const PtContents *document)
{
  const char *values[N_KEYS] = { 0 };
  const char *start = reader->at, *end;
  g_autoptr (PtContents) contents = NULL;
  g_autofree char *name = NULL;
  g_autofree char *caption = NULL;
  const PtContents *base;
  PtScene *scene;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  name = read_words (reader, values[NAME], keys[NAME], PT_MAX_SCENE_NAME);
  caption = read_words (reader, values[CAPTION], keys[CAPTION], PT_MAX_CAPTION);
  base = read_base (reader, values[LIKE], document);

  reader->at = start;
  contents = pt_contents_read_over (reader, base);
  scene = pt_scene_new (contents);
  scene->is_read = TRUE;
  pt_scene_set_words (scene, name, caption);
  reader->at = start;
  pt_scene_view_read (&scene->view, reader);
  read_results (reader, values, scene);
  if (reader->error == NULL)
    inherit_curve (scene, document);
  reader->at = end;
  return scene;
}

void
pt_scenes_read (PtJsonReader *reader, PtContents *document)
{
  for (guint i = 0; next_item_within (reader, "scenes", i, PT_MAX_SCENES); i++)
    {
      g_autoptr (PtScene) scene = read_scene (reader, document);

      pt_contents_splice_scenes (document, i, 0, scene);
    }
}
