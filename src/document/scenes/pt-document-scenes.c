#include "document/scenes/pt-document-scenes.h"

#include "base/pt-string.h"
#include "document/pt-document-private.h"

guint
pt_document_get_n_scenes (PtDocument *self)
{
  return pt_contents_get_n_scenes (pt_document_get_contents (self));
}

const PtScene *
pt_document_get_scene (PtDocument *self, guint index)
{
  g_return_val_if_fail (index < pt_document_get_n_scenes (self), NULL);

  return pt_contents_get_scene (pt_document_get_contents (self), index);
}

gboolean
pt_document_can_add_scene (PtDocument *self)
{
  return !pt_document_is_exercise (self) && pt_document_get_n_scenes (self) < PT_MAX_SCENES;
}

static void
splice (PtDocument *self, guint index, guint n_removed, const PtScene *scene)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (index + n_removed <= pt_document_get_n_scenes (self));

  pt_contents_splice_scenes (contents, index, n_removed, scene);
  pt_document_commit (self, contents);
}

void
pt_document_insert_scene (PtDocument *self, guint index, const PtScene *scene)
{
  if (pt_document_can_add_scene (self))
    splice (self, index, 0, scene);
}

void
pt_document_replace_scene (PtDocument *self, guint index, const PtScene *scene)
{
  splice (self, index, 1, scene);
}

void
pt_document_remove_scene (PtDocument *self, guint index)
{
  splice (self, index, 1, NULL);
}

void
pt_document_move_scene (PtDocument *self, guint from, guint to)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (MAX (from, to) < pt_document_get_n_scenes (self));

  if (from == to)
    return;
  pt_contents_splice_scenes (contents, from, 1, NULL);
  pt_contents_splice_scenes (contents, to, 0, pt_document_get_scene (self, from));
  pt_document_commit (self, contents);
}

const char *
pt_document_get_title (PtDocument *self)
{
  return pt_document_get_contents (self)->title;
}

void
pt_document_describe (PtDocument *self, const char *title, const char *notes)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (title != NULL && notes != NULL);

  if (pt_document_is_exercise (self))
    return;
  pt_string_set_stripped (&contents->title, title);
  pt_string_set_stripped (&contents->notes, notes);
  pt_document_commit (self, contents);
}

gboolean
pt_document_can_step_scenes (PtDocument *self, gboolean forward)
{
  const PtPatch *patch = pt_document_peek_step (self, forward);

  return patch != NULL && patch->has_scenes;
}
