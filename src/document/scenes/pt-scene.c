#include "document/scenes/pt-scene.h"

#include "base/pt-i18n.h"
#include "base/pt-string.h"

PtSceneView
pt_scene_view_get_default (void)
{
  return (PtSceneView){
    .page = g_intern_static_string ("partition"),
    .view = g_intern_static_string ("graph"),
    .has_sidebar = TRUE,
    .tool = g_intern_static_string ("assign"),
    .measure = g_intern_static_string ("time"),
    .is_curve_open = TRUE,
    .is_by_group = TRUE,
    .is_beside_graph = TRUE,
    .method = PT_METHOD_EQ2_1,
    .algorithm = PT_BROADCAST_MULTILEVEL,
    .costs = pt_costs_get_default (),
    .is_to_scale = TRUE,
  };
}

PtScene *
pt_scene_new (const PtContents *contents)
{
  PtScene *self = g_atomic_rc_box_new0 (PtScene);

  pt_scene_set_words (self, "", "");
  pt_scene_set_contents (self, contents);
  self->view = pt_scene_view_get_default ();
  self->frozen = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frozen_curve_free);
  return self;
}

PtScene *
pt_scene_copy (const PtScene *self)
{
  PtScene *copy = g_atomic_rc_box_new (PtScene);

  *copy = (PtScene){
    .name = g_strdup (self->name),
    .caption = g_strdup (self->caption),
    .contents = pt_contents_ref (self->contents),
    .view = self->view,
    .frozen = g_ptr_array_ref (self->frozen),
    .start = self->start != NULL ? pt_partition_ref (self->start) : NULL,
    .grid = self->grid != NULL ? pt_topology_ref (self->grid) : NULL,
    .curve = self->curve != NULL ? pt_curve_copy (self->curve) : NULL,
    .answer = self->answer != NULL
                  ? pt_answer_copy (self->answer, self->contents->graph->n_vertices)
                  : NULL,
    .solver = self->solver,
    .is_read = self->is_read,
  };
  return copy;
}

PtScene *
pt_scene_ref (const PtScene *self)
{
  return g_atomic_rc_box_acquire ((PtScene *) self);
}

static void
clear_scene (gpointer data)
{
  PtScene *self = data;

  g_free (self->name);
  g_free (self->caption);
  pt_contents_unref (self->contents);
  g_ptr_array_unref (self->frozen);
  g_clear_pointer (&self->start, pt_partition_unref);
  g_clear_pointer (&self->grid, pt_topology_unref);
  g_clear_pointer (&self->curve, pt_curve_free);
  g_clear_pointer (&self->answer, pt_answer_free);
}

void
pt_scene_unref (PtScene *self)
{
  g_atomic_rc_box_release_full (self, clear_scene);
}

static void
set_text (char **field, const char *text, glong most)
{
  char *cut = pt_string_dup_start (text, most);

  g_free (*field);
  *field = g_strstrip (cut);
}

void
pt_scene_set_words (PtScene *self, const char *name, const char *caption)
{
  set_text (&self->name, name, PT_MAX_SCENE_NAME);
  set_text (&self->caption, caption, PT_MAX_CAPTION);
}

void
pt_scene_set_contents (PtScene *self, const PtContents *contents)
{
  PtContents *own = pt_contents_copy (contents);

  g_clear_pointer (&own->title, g_free);
  g_clear_pointer (&own->notes, g_free);
  g_clear_pointer (&own->scenes, g_ptr_array_unref);
  g_clear_pointer (&self->contents, pt_contents_unref);
  self->contents = own;
}

void
pt_scene_set_challenge (PtScene *self, const PtChallenge *challenge)
{
  g_autoptr (PtContents) contents = pt_contents_copy (self->contents);

  g_clear_pointer (&contents->challenge, pt_challenge_unref);
  if (challenge != NULL)
    {
      contents->challenge = pt_challenge_ref (challenge);
      while (contents->attempts->len > 0)
        pt_contents_remove_attempt (contents, 0);
      g_clear_pointer (&self->curve, pt_curve_free);
      g_clear_pointer (&self->answer, pt_answer_free);
      g_ptr_array_unref (self->frozen);
      self->frozen = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frozen_curve_free);
      self->view.is_solved = FALSE;
    }
  pt_scene_set_contents (self, contents);
}

char *
pt_scene_dup_title (const PtScene *self, guint index)
{
  return *self->name != '\0' ? g_strdup (self->name) : g_strdup_printf (_ ("Scene %u"), index + 1);
}

static gboolean
pins_equal (const PtContents *a, const PtContents *b)
{
  g_autofree guint32 *first = pt_contents_dup_pins (a);
  g_autofree guint32 *second = pt_contents_dup_pins (b);

  if (first == NULL || second == NULL)
    return first == second;
  return memcmp (first, second, a->graph->n_vertices * sizeof *first) == 0;
}

gboolean
pt_scene_has_same_problem (const PtScene *self, const PtScene *other)
{
  const PtContents *a = self->contents, *b = other->contents;

  return a->cost == b->cost && pt_topology_equal (a->machine, b->machine) &&
         (a->graph == b->graph || pt_graph_equal (a->graph, b->graph)) && pins_equal (a, b);
}

PtPartition *
pt_contents_dup_blank_partition (const PtContents *contents)
{
  g_autofree guint32 *groups = g_new0 (guint32, contents->graph->n_vertices);

  for (guint v = 0; v < contents->graph->n_vertices; v++)
    groups[v] = pt_contents_is_pinned (contents, v) ? contents->partition->group[v] : 0;
  return pt_partition_new (contents->graph->n_vertices, groups);
}

void
pt_contents_splice_scenes (PtContents *self, guint index, guint n_removed, const PtScene *scene)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->scenes);
  guint n_old = old != NULL ? old->len : 0;

  g_assert (index + n_removed <= n_old);

  self->scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_scene_unref);
  for (guint i = 0; i < n_old; i++)
    if (i < index || i >= index + n_removed)
      g_ptr_array_add (self->scenes, pt_scene_ref (old->pdata[i]));
  if (scene != NULL)
    g_ptr_array_insert (self->scenes, (int) index, pt_scene_ref (scene));
  if (self->scenes->len == 0)
    g_clear_pointer (&self->scenes, g_ptr_array_unref);
}
