#include "app/window/pt-recovery-prompt.h"

#include "app/pt-compat.h"
#include "base/pt-i18n.h"

static void
recover (PtWindow *window, GPtrArray *found)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  PtWindow *spare = g_object_get_data (G_OBJECT (window), "spare") != NULL ? window : NULL;

  while (found->len > 0)
    {
      PtWindow *place = spare != NULL ? g_steal_pointer (&spare) : pt_window_new (application);

      pt_window_recover (place, g_ptr_array_steal_index (found, 0));
      gtk_window_present (GTK_WINDOW (place));
    }
}

static void
on_answered (GtkWidget *window, const char *response)
{
  g_autoptr (GPtrArray) found = g_object_steal_data (G_OBJECT (window), "lost-work");

  if (g_str_equal (response, "recover"))
    recover (PT_WINDOW (window), found);
  else if (g_str_equal (response, "discard"))
    for (guint i = 0; i < found->len; i++)
      pt_lost_work_discard (found->pdata[i]);
}

void
pt_recovery_prompt_show (PtWindow *window, gboolean spare)
{
  const PtResponse responses[] = {
    { "later", _ ("_Later") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GPtrArray) found = pt_lost_work_list ();
  g_autofree char *when = NULL;
  g_autofree char *body = NULL;

  if (found->len == 0)
    return;

  when = g_date_time_format (((PtLostWork *) found->pdata[0])->time, "%x %R");
  /* Translators: %s is a date and time. */
  body = g_strdup_printf (
      ngettext ("Partita ended with %u document unsaved. The latest copy is from %s.",
                "Partita ended with %u documents unsaved. The latest copy is from %s.", found->len),
      found->len, when);
  g_object_set_data_full (G_OBJECT (window), "lost-work", g_ptr_array_ref (found),
                          (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data (G_OBJECT (window), "spare", GINT_TO_POINTER (spare));
  pt_ask (GTK_WIDGET (window), _ ("Recover Unsaved Work?"), body, responses, on_answered);
}
