/* How a window joins coordinates, tables and partitions to its graph, and tells of what was read.
 */

#include "app/pt-compat.h"
#include "app/window/pt-window-private.h"
#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "workspace/pt-workspace-commands.h"

static const PtGraph *
get_graph (PtWindow *self)
{
  return pt_document_get_graph (pt_workspace_get_document (self->workspace));
}

static void
replace_files (GPtrArray *files, GPtrArray *others)
{
  g_ptr_array_set_size (files, 0);
  pt_files_append (files, others);
}

void
pt_window_prepare_join (PtWindow *self, PtOpening *opening)
{
  const PtTopology *machine = pt_workspace_get_graph (self->workspace)->machine;

  opening->graph = pt_graph_ref (get_graph (self));
  opening->open_machine = machine != NULL ? pt_topology_ref (machine) : NULL;
  opening->by_id = self->by_id != NULL ? pt_graph_ref (self->by_id) : NULL;
  pt_files_append (opening->waiting, self->waiting);
}

static void
join_files (PtWindow *self, GPtrArray *files, PtRowOrder order)
{
  g_autoptr (PtOpening) opening = pt_opening_new (NULL);

  pt_files_append (opening->files, files);
  opening->only_joins = TRUE;
  opening->row_order = order;
  pt_window_open_files (self, opening);
}

/* What the button is about comes first, since the bar has only two lines. */
static void
show_notices (PtWindow *self, const PtOpening *opening)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) notices = NULL;
  const char *offer = NULL;

  replace_files (self->offered, opening->offered);
  self->offers_by_number = opening->offers_by_number;
  if (opening->offers_by_number)
    offer = _ ("Take by _Number");
  else if (opening->offered->len > 0)
    {
      g_autofree char *names = pt_files_dup_names (opening->offered);
      g_autofree char *sentence =
          g_strdup_printf (_ ("Found %s for this graph in %s."), opening->offered_contents, names);

      g_strv_builder_add (builder, sentence);
      offer = C_ ("file", "_Add");
    }
  g_strv_builder_addv (builder, (const char **) opening->notices->pdata);
  if (self->import_notices != NULL)
    g_strv_builder_addv (builder, (const char **) self->import_notices);
  notices = g_strv_builder_end (builder);
  pt_notice_bar_show (self->notice_bar, notices, offer);
}

static void
toast_join (PtWindow *self, const PtOpening *opening)
{
  PtDocument *document = pt_workspace_get_document (self->workspace);
  const PtJoin *join = opening->join;
  g_autofree char *what = pt_join_describe (join);
  g_autofree char *names = pt_files_dup_names (opening->joined);
  const PtLoads *loads;
  guint last;

  if (join->partitions->len == 1 && join->graph == join->original && join->positions == NULL)
    {
      last = pt_document_get_n_attempts (document) - 1;
      loads = pt_workspace_get_attempt_loads (self->workspace, last);
      pt_toast (GTK_WIDGET (self), _ ("Kept “%s” as an attempt: processors %u, finish time %s"),
                pt_document_get_attempt (document, last)->name, loads->n_used,
                pt_ticks_show (pt_workspace_get_graph (self->workspace), loads->tk).text);
    }
  else if (*what != '\0')
    pt_toast (GTK_WIDGET (self), _ ("Added %s from %s"), what, names);
  else
    pt_toast (GTK_WIDGET (self), _ ("Nothing new was found in %s"), names);
}

static void
on_graph_chosen (GtkWidget *widget, GFile *file)
{
  PtWindow *self = PT_WINDOW (widget);
  g_autoptr (PtOpening) opening = pt_opening_new (file);

  pt_files_append (opening->files, self->waiting);
  pt_window_open_files (self, opening);
}

static void
on_refusal_answered (GtkWidget *widget, const char *response)
{
  if (g_str_equal (response, "open"))
    pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open a Graph"), NULL, on_graph_chosen);
}

/* A file that does not fit the open graph may well be meant for another. */
static void
refuse (PtWindow *self, const PtOpening *opening)
{
  const PtResponse responses[] = {
    { "close", _ ("_Close") },
    { "open", _ ("_Open Its Graph…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  const char *heading = _ ("Could Not Add the File");
  g_autofree char *body = NULL;

  replace_files (self->waiting, opening->unjoined);
  if (opening->unjoined->len == 0 || opening->opened != NULL || opening->join != NULL)
    {
      pt_alert (GTK_WIDGET (self), heading, opening->error->message);
      return;
    }
  if (get_graph (self)->n_vertices > 0)
    body = g_strdup_printf ("%s\n\n%s", opening->error->message,
                            _ ("Coordinates, tables of tasks and splits are added to the open "
                               "graph. If this file is for another, open that one."));
  pt_ask (GTK_WIDGET (self), body != NULL ? heading : _ ("This File Needs a Graph"),
          body != NULL ? body : opening->error->message, responses, on_refusal_answered);
}

static void
report (PtWindow *self, const PtOpening *opening)
{
  const PtJoin *join = opening->join;

  if (join != NULL && join->has_weights && self->import_notices != NULL)
    {
      g_strfreev (self->import_notices);
      self->import_notices = g_strdupv (self->timed_notices);
    }
  if (join != NULL)
    {
      g_clear_pointer (&self->by_id, pt_graph_unref);
      self->by_id = join->by_id != NULL ? pt_graph_ref (join->by_id) : NULL;
      toast_join (self, opening);
    }
  show_notices (self, opening);
  g_ptr_array_set_size (self->waiting, 0);
  if (opening->error != NULL)
    refuse (self, opening);
}

void
pt_window_report_opened (PtWindow *self, const PtOpening *opening)
{
  const PtImport *import = opening->opened->import;

  g_strfreev (self->import_notices);
  self->import_notices = import != NULL ? g_strdupv (import->notices) : NULL;
  g_strfreev (self->timed_notices);
  self->timed_notices = import != NULL ? g_strdupv (import->timed_notices) : NULL;
  report (self, opening);
}

static void
on_joined (gpointer owner, const PtCommand *command, const PtOutcome *outcome)
{
  PtWindow *self = owner;
  g_autoptr (PtOpening) opening = g_steal_pointer (&self->joining);

  if (outcome->error != NULL)
    {
      pt_alert (GTK_WIDGET (self), _ ("Could Not Add the File"), outcome->error->message);
      return;
    }
  adw_view_stack_set_visible_child_name (self->stack, "partition");
  if (opening == NULL)
    return;

  /* Notices that were dismissed stay so. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self->notice_bar)))
    g_clear_pointer (&self->import_notices, g_strfreev);
  report (self, opening);
}

void
pt_window_join (PtWindow *self, PtOpening *opening)
{
  if (opening->join == NULL)
    refuse (self, opening);
  else if (opening->graph != get_graph (self))
    join_files (self, opening->joined, opening->row_order); /* The graph was edited meanwhile. */
  else
    {
      g_clear_pointer (&self->joining, pt_opening_unref);
      self->joining = pt_opening_ref (opening);
      pt_workspace_run_command (
          self->workspace, &(PtCommand){ PT_COMMAND_JOIN, .join = opening->join }, on_joined, self);
    }
}

static void
on_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GPtrArray) files = pt_files_new ();

  g_ptr_array_add (files, g_object_ref (file));
  join_files (PT_WINDOW (widget), files, PT_ROW_ORDER_USUAL);
}

static void
on_join (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_choose_file (self, PT_CHOOSE_OPEN, _ ("Add Coordinates, a Table of Tasks or a Split"), NULL,
                  on_chosen);
}

static void
on_join_offered (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;

  if (self->offered->len > 0)
    join_files (self, self->offered,
                self->offers_by_number ? PT_ROW_ORDER_NUMBER : PT_ROW_ORDER_USUAL);
}

static void
on_changed (PtWindow *self, PtChange changes)
{
  GAction *join = g_action_map_lookup_action (G_ACTION_MAP (self), "join");

  if (changes & PT_CHANGE_STRUCTURE)
    g_clear_pointer (&self->by_id, pt_graph_unref);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (join), get_graph (self)->n_vertices > 0);
}

void
pt_window_init_joining (PtWindow *self)
{
  static const GActionEntry actions[] = {
    { "join", on_join },
    { "join-offered", on_join_offered },
  };

  self->waiting = pt_files_new ();
  self->offered = pt_files_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  on_changed (self, 0);
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

void
pt_window_dispose_joining (PtWindow *self)
{
  g_clear_pointer (&self->joining, pt_opening_unref);
  g_clear_pointer (&self->import_notices, g_strfreev);
  g_clear_pointer (&self->timed_notices, g_strfreev);
  g_clear_pointer (&self->by_id, pt_graph_unref);
  g_clear_pointer (&self->waiting, g_ptr_array_unref);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
}
