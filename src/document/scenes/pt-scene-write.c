#include "document/machine/pt-machine-json.h"
#include "document/pt-contents-private.h"
#include "document/pt-document-format.h"
#include "document/scenes/pt-scene-json.h"

/* Returns: how much of @contents need not be written over @base. */
static guint
count_shared (const PtContents *contents, const PtContents *base)
{
  if (!pt_contents_can_share_graph (contents, base))
    return 0;
  return 1 + (contents->positions != NULL && base->positions != NULL &&
              g_bytes_equal (contents->positions, base->positions));
}

/* The base is the document, unless an earlier scene has the graph or the positions that it lacks.
 */
static const PtContents *
write_base (PtJsonWriter *out, const PtContents *document, guint index)
{
  const PtContents *contents = pt_contents_get_scene (document, index)->contents;
  guint most = count_shared (contents, document), like = 0;

  for (guint i = 0; i < index && most < 2; i++)
    {
      guint shared = count_shared (contents, pt_contents_get_scene (document, i)->contents);

      if (shared > most)
        {
          most = shared;
          like = i + 1;
        }
    }
  if (like == 0)
    return document;
  pt_json_add_int (out, "like", like);
  return pt_contents_get_scene (document, like - 1)->contents;
}

static void
write_frozen_curve (PtJsonWriter *out, const PtFrozenCurve *curve)
{
  pt_json_begin_object (out, NULL, PT_JSON_SPACED);
  pt_json_add_string (out, "name", curve->name);
  pt_json_add_number (out, "message_cost", curve->cost);
  pt_json_add_number (out, "t1", curve->serial);
  pt_json_add_int (out, "t1_ticks", curve->serial_ticks);
  pt_json_begin_array (out, "points", PT_JSON_SPACED);
  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtFrozenPoint *point = pt_frozen_curve_get_point (curve, i);

      pt_json_begin_array (out, NULL, PT_JSON_SPACED);
      pt_json_add_int (out, NULL, point->n_groups);
      pt_json_add_number (out, NULL, point->tk);
      pt_json_add_int (out, NULL, point->tk_ticks);
      pt_json_add_number (out, NULL, point->ideal);
      pt_json_end (out);
    }
  pt_json_end (out);
  pt_json_end (out);
}

static gboolean
improves_on (const PtCurve *curve, const PtCurve *other)
{
  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);
      const PtCurvePoint *rival = pt_curve_find (other, point->n_groups);

      if (rival == NULL || point->tk < rival->tk)
        return TRUE;
    }
  return FALSE;
}

/* A scene that is read without a curve takes the last one of the same problem. @saved has the
 * scenes whose curves are written so far. */
static gboolean
needs_curve (const PtScene *scene, const GPtrArray *saved)
{
  g_autofree guint32 *pins = pt_contents_dup_pins (scene->contents);

  if (scene->curve == NULL || scene->curve->points->len == 0 || pins != NULL ||
      (guint64) scene->curve->points->len * scene->contents->graph->n_vertices > PT_MAX_SAVED_CURVE)
    return FALSE;
  for (guint i = saved->len; i-- > 0;)
    if (pt_scene_has_same_problem (scene, saved->pdata[i]))
      return improves_on (scene->curve, ((const PtScene *) saved->pdata[i])->curve);
  return TRUE;
}

static void
write_results (PtJsonWriter *out, const PtScene *scene, GPtrArray *saved)
{
  if (scene->start != NULL)
    pt_partition_write_json (scene->start, out, "start");
  if (scene->grid != NULL)
    pt_machine_write_json (scene->grid, out, "grid");
  if (scene->frozen->len > 0)
    {
      pt_json_begin_array (out, "frozen", PT_JSON_LINES);
      for (guint i = 0; i < MIN (scene->frozen->len, PT_MAX_SAVED_FROZEN); i++)
        write_frozen_curve (out, scene->frozen->pdata[i]);
      pt_json_end (out);
    }
  if (needs_curve (scene, saved))
    {
      pt_json_begin_array (out, "curve", PT_JSON_LINES);
      for (guint i = 0; i < scene->curve->points->len; i++)
        pt_partition_write_json (pt_curve_get_point (scene->curve, i)->partition, out, NULL);
      pt_json_end (out);
      g_ptr_array_add (saved, (gpointer) scene);
    }
}

static void
write_scenes (const PtContents *document, PtJsonWriter *out, const char *key)
{
  g_autoptr (GPtrArray) saved = g_ptr_array_new ();

  pt_json_begin_array (out, key, PT_JSON_LINES);
  for (guint i = 0; i < pt_contents_get_n_scenes (document); i++)
    {
      const PtScene *scene = pt_contents_get_scene (document, i);

      pt_json_begin_object (out, NULL, PT_JSON_LINES);
      pt_json_add_string (out, "name", scene->name);
      pt_json_add_string (out, "caption", scene->caption);
      pt_scene_view_write (&scene->view, out);
      pt_contents_write_over (scene->contents, write_base (out, document, i), out);
      write_results (out, scene, saved);
      pt_json_end (out);
    }
  pt_json_end (out);
}

void
pt_scenes_write (const PtContents *document, PtJsonWriter *out)
{
  write_scenes (document, out, "scenes");
}

static GBytes *
dup_text (const PtContents *document)
{
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();

  write_scenes (document, out, NULL);
  return pt_json_writer_finish (out);
}

gboolean
pt_scenes_equal (const PtContents *a, const PtContents *b)
{
  g_autoptr (GBytes) first = dup_text (a);
  g_autoptr (GBytes) second = dup_text (b);

  return g_bytes_equal (first, second);
}
