#include "workspace/learning/pt-lessons.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "document/scenes/pt-scene.h"

const char *
pt_lesson_get_id (guint lesson)
{
  static const char *const ids[PT_N_LESSONS] = {
    "tour", "strips-and-blocks", "slower", "proofs", "kernighan-lin", "machine",
  };

  g_return_val_if_fail (lesson < PT_N_LESSONS, NULL);

  return ids[lesson];
}

static void
translate (char **text)
{
  g_autofree char *english = *text;

  *text = english != NULL ? g_strdup (g_dpgettext2 (NULL, "lesson", english)) : NULL;
}

/* Nothing is shared yet, since it has just been read. */
static void
translate_scene (PtScene *scene)
{
  PtChallenge *challenge = scene->contents->challenge;

  translate (&scene->name);
  translate (&scene->caption);
  if (challenge != NULL)
    {
      translate (&challenge->instructions);
      translate (&challenge->hint);
      translate (&challenge->conclusion);
    }
}

PtContents *
pt_lesson_load (guint lesson)
{
  g_autofree char *path =
      g_strdup_printf ("/org/partita/Partita/lessons/%s.partita", pt_lesson_get_id (lesson));
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  PtContents *contents = pt_contents_read (bytes, path, NULL);

  translate (&contents->title);
  translate (&contents->notes);
  for (guint i = 0; i < pt_contents_get_n_scenes (contents); i++)
    translate_scene (contents->scenes->pdata[i]);
  return contents;
}
