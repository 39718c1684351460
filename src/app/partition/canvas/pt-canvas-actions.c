/* The actions behind the canvas's keys and menus. */

#include "app/partition/canvas/pt-canvas-private.h"
#include "app/partition/canvas/pt-move-popover.h"
#include "app/partition/pt-clipboard.h"
#include "app/widgets/pt-actions.h"
#include "app/widgets/pt-fields.h"
#include "base/pt-i18n.h"

/* The vertices that a key acts on: the one under the pointer, unless it is among those selected or
 * the keyboard has moved on since; otherwise the selection. */
static GArray *
dup_targets (PtCanvas *self)
{
  const PtSelection *selection = pt_canvas_get_selection (self);
  PtHit hover = pt_graph_view_get_hover (self->view);

  if (self->pointer_is_fresh && pt_hit_is_vertex (hover) &&
      hover.vertex < pt_workspace_get_graph (self->workspace)->n_vertices &&
      !pt_selection_has (selection, hover.vertex))
    return g_array_append_val (g_array_new (FALSE, FALSE, sizeof (guint32)), hover.vertex);
  return g_array_copy (selection->vertices);
}

/* Returns: the selected vertex that has the focus, else the first selected one, else PT_NONE. */
static guint32
get_main_vertex (PtCanvas *self)
{
  const PtSelection *selection = pt_canvas_get_selection (self);

  if (selection->vertices->len == 0)
    return PT_NONE;
  return pt_selection_has (selection, selection->focus) ? selection->focus
                                                        : pt_selection_get_vertices (selection)[0];
}

void
pt_canvas_assign (PtCanvas *self, const guint32 *vertices, guint n_vertices, guint group)
{
  guint n_held = pt_workspace_assign (self->workspace, vertices, n_vertices, group);

  if (n_held > 0)
    pt_canvas_say (self, TRUE,
                   ngettext ("%u pinned task stays where it is · P unpins",
                             "%u pinned tasks stay where they are · P unpins", n_held),
                   n_held);
}

static void
assign_targets (PtCanvas *self, guint group)
{
  g_autoptr (GArray) targets = dup_targets (self);

  pt_canvas_assign (self, (const guint32 *) targets->data, targets->len, group);
}

static void
on_move_chosen (PtCanvas *self, guint group)
{
  const PtSelection *selection = pt_canvas_get_selection (self);

  pt_canvas_assign (self, pt_selection_get_vertices (selection), selection->vertices->len, group);
}

void
pt_canvas_show_moves (PtCanvas *self, guint32 vertex)
{
  GtkWidget *popover = pt_move_popover_new (self->workspace, pt_graph_view_get_style (self->view));

  self->pointer_is_fresh = FALSE;
  g_signal_connect_swapped (popover, "chosen", G_CALLBACK (on_move_chosen), self);
  pt_canvas_show_popover (self, popover, pt_graph_view_locate_vertex (self->view, vertex),
                          pt_graph_view_get_radius (self->view));
}

static void
edit_selected (PtCanvas *self, const char *typed)
{
  PtEdgeEnds edge = pt_canvas_get_selection (self)->edge;

  if (edge.u != PT_NONE)
    pt_canvas_edit_weight (self, edge.u, edge.v, typed);
  else if (get_main_vertex (self) != PT_NONE)
    pt_canvas_edit_weight (self, get_main_vertex (self), PT_NONE, typed);
}

static void
on_mode (GSimpleAction *action, GVariant *mode, gpointer self)
{
  pt_canvas_set_assigning (self, g_str_equal (g_variant_get_string (mode, NULL), "assign"));
}

/* Ranks count from 0, and identical processors from 1. */
static void
on_digit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  const PtTopology *machine = pt_workspace_get_machine (self->workspace);
  guint digit = (guint) g_variant_get_int32 (parameter);

  if (!self->assigning)
    edit_selected (self, pt_number_write (digit).text);
  else if (machine != NULL && digit >= machine->n_ranks)
    pt_canvas_say (self, TRUE, _ ("The machine ends at P%u"), machine->n_ranks - 1);
  else if (machine != NULL || digit > 0)
    assign_targets (self, machine != NULL ? digit : digit - 1);
}

static void
on_assign_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  const PtTopology *machine = pt_workspace_get_machine (self->workspace);
  guint group = pt_moves_get_new_group (pt_workspace_get_partition (self->workspace));

  if (machine != NULL && group >= machine->n_ranks)
    pt_canvas_say (self, TRUE, "%s", _ ("No processor of this machine is idle"));
  else
    assign_targets (self, group);
}

static void
on_moves (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_canvas_show_moves (self, get_main_vertex (self));
}

static void
on_edit_weight (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  edit_selected (self, NULL);
}

/* Enter does what a click would. */
static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;

  if (self->brush != PT_NONE)
    assign_targets (self, self->brush);
  else if (pt_quiz_takes_picks (pt_canvas_get_quiz (self)) && get_main_vertex (self) != PT_NONE)
    pt_quiz_pick (pt_canvas_get_quiz (self), get_main_vertex (self));
  else if (self->assigning && get_main_vertex (self) != PT_NONE)
    pt_canvas_show_moves (self, get_main_vertex (self));
  else
    edit_selected (self, NULL);
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_canvas_edit_name (self, get_main_vertex (self));
}

static void
on_pin (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  g_autoptr (GArray) targets = dup_targets (self);

  pt_workspace_toggle_pins (self->workspace, (const guint32 *) targets->data, targets->len);
}

static void
on_clear_pins (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_document_clear_pins (pt_canvas_get_document (self));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_canvas_show_best_move (self);
}

static void
on_distributed (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  if (outcome->text != NULL)
    /* Translators: "Strips" or the like, their number of processors, and how they were made. */
    pt_canvas_say (self, FALSE,
                   ngettext ("%s on %u processor. %s", "%s on %u processors. %s", command->v),
                   pt_distribution_get_title (command->u), command->v,
                   (const char *) g_bytes_get_data (outcome->text, NULL));
  pt_canvas_tell_of_failure (self, command, outcome);
}

static void
on_distribute (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  PtDistribution distribution;

  pt_canvas_cancel_drag (self);
  if (pt_distribution_from_string (g_variant_get_string (parameter, NULL), &distribution) &&
      pt_fields_commit (GTK_WIDGET (self)))
    pt_workspace_distribute (self->workspace, distribution, on_distributed, self);
}

static void
on_add_vertex_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;

  pt_canvas_set_assigning (self, FALSE);
  pt_canvas_add_vertex (self, self->menu_place);
}

/* By keyboard: on the first free spot of a spiral round the focus. */
static void
on_add_vertex (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  guint n_vertices = pt_workspace_get_graph (self->workspace)->n_vertices;
  guint32 focus = pt_canvas_get_selection (self)->focus;
  PtRect visible = pt_viewport_get_rect (pt_graph_view_get_viewport (self->view));
  const PtPoint *points = pt_document_get_points (pt_canvas_get_document (self));
  PtPoint centre = focus != PT_NONE && points != NULL
                       ? points[focus]
                       : pt_graph_view_to_world (self->view, pt_rect_get_centre (visible));

  pt_canvas_set_assigning (self, FALSE);
  pt_canvas_add_vertex (
      self, pt_find_free_place (points, points != NULL ? n_vertices : 0, centre, PT_EDGE_LENGTH));
}

static void
on_join (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  const guint32 *ends = pt_selection_get_vertices (pt_canvas_get_selection (self));

  pt_canvas_add_edge (self, ends[0], ends[1], (PtPoint){ 0 });
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  const PtSelection *selection = pt_canvas_get_selection (self);
  g_autoptr (GArray) vertices = g_array_copy (selection->vertices);
  g_autoptr (GArray) edges = g_array_copy (selection->edges);
  const PtCommand command = { PT_COMMAND_REMOVE, (const guint32 *) vertices->data, vertices->len,
                              (const PtEdgeEnds *) edges->data, edges->len };

  pt_workspace_select (self->workspace, PT_SELECT_ONLY, NULL, 0);
  pt_canvas_run_command (self, &command, pt_canvas_tell_of_failure);
}

static void
on_copied (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  if (outcome->text != NULL)
    pt_clipboard_set (self, outcome->text);
  pt_canvas_tell_of_failure (self, command, outcome);
}

static void
on_copied_to_cut (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  on_copied (self, command, outcome);
  if (outcome->text != NULL)
    on_delete (NULL, NULL, self);
}

static void
copy_selected (PtCanvas *self, PtCommandDoneFunc done)
{
  const PtSelection *selection = pt_canvas_get_selection (self);
  const PtCommand command = { PT_COMMAND_COPY, pt_selection_get_vertices (selection),
                              selection->vertices->len };

  pt_canvas_run_command (self, &command, done);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_selected (self, on_copied);
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_selected (self, on_copied_to_cut);
}

/* Selects the vertices from @first on. */
static void
select_from (PtCanvas *self, guint first)
{
  guint count = pt_workspace_get_graph (self->workspace)->n_vertices - first;
  g_autofree guint32 *vertices = g_new (guint32, count);

  for (guint i = 0; i < count; i++)
    vertices[i] = first + i;
  pt_workspace_select (self->workspace, PT_SELECT_ONLY, vertices, count);
}

static void
on_pasted (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  pt_canvas_tell_of_failure (self, command, outcome);
  pt_clipboard_show_notices (self, outcome->notices);
  if (outcome->first_added == PT_NONE)
    return;
  select_from (self, outcome->first_added);
  if (pt_canvas_is_ready (self))
    pt_canvas_reveal (self, outcome->first_added);
}

static void
on_clipboard_read (GtkWidget *widget, GBytes *text)
{
  PtCanvas *self = PT_CANVAS (widget);

  if (text == NULL)
    pt_canvas_say (self, TRUE, "%s", _ ("The clipboard holds no text"));
  else
    pt_canvas_run_command (self, &(PtCommand){ PT_COMMAND_PASTE, .text = text }, on_pasted);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_clipboard_read (self, on_clipboard_read);
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  select_from (self, 0);
}

static void
on_select_edges (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_workspace_select_edges (PT_CANVAS (self)->workspace);
}

static void
on_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  guint32 vertex = get_main_vertex (self);
  PtRect visible = pt_viewport_get_rect (pt_graph_view_get_viewport (self->view));

  pt_canvas_show_menu (self, vertex != PT_NONE && pt_canvas_is_ready (self)
                                 ? pt_graph_view_locate_vertex (self->view, vertex)
                                 : pt_rect_get_centre (visible));
}

static void
on_arrange (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtCanvas *self = data;
  const char *name = g_variant_get_string (parameter, NULL);
  PtArrangeKind kind = PT_ARRANGE_AUTOMATIC;

  if (g_str_equal (name, "circle"))
    kind = PT_ARRANGE_CIRCLE;
  else if (g_str_equal (name, "group"))
    kind = PT_ARRANGE_BY_GROUP;
  pt_workspace_arrange (self->workspace, kind);
}

static void
on_stop_arranging (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_workspace_stop_arranging (PT_CANVAS (self)->workspace);
}

/* The view has an action of the same name. */
static void
on_view_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = g_strconcat ("view.", g_action_get_name (G_ACTION (action)), NULL);

  gtk_widget_activate_action (GTK_WIDGET (PT_CANVAS (self)->view), name, NULL);
}

void
pt_canvas_update_actions (PtCanvas *self)
{
  const PtSelection *selection = pt_canvas_get_selection (self);
  PtDocument *document = pt_canvas_get_document (self);
  gboolean ready = pt_canvas_is_ready (self);
  gboolean editable = ready && pt_workspace_allows (self->workspace, PT_ALLOW_EDIT);
  gboolean any = ready && pt_workspace_get_graph (self->workspace)->n_vertices > 0;
  gboolean assigns = !pt_quiz_takes_picks (pt_canvas_get_quiz (self));
  gboolean has_own_pins = pt_document_get_challenge (document) == NULL;
  guint n_selected = selection->vertices->len;
  gboolean some = n_selected > 0 || selection->edge.u != PT_NONE;

  pt_actions_enable (self->actions, "mode", pt_workspace_allows (self->workspace, PT_ALLOW_EDIT));
  pt_actions_enable (self->actions, "add-vertex", editable);
  pt_actions_enable (self->actions, "add-vertex-here", editable);
  pt_actions_enable (self->actions, "paste", editable);
  pt_actions_enable (self->actions, "edit-weight", editable && some);
  pt_actions_enable (self->actions, "delete", editable && some);
  pt_actions_enable (self->actions, "rename", editable && n_selected > 0);
  pt_actions_enable (self->actions, "cut", editable && n_selected > 0);
  pt_actions_enable (self->actions, "copy",
                     ready && n_selected > 0 &&
                         pt_workspace_allows (self->workspace, PT_ALLOW_EXPORT));
  pt_actions_enable (self->actions, "join", editable && n_selected == 2);
  pt_actions_enable (self->actions, "moves", ready && assigns && n_selected > 0);
  pt_actions_enable (self->actions, "digit", assigns);
  pt_actions_enable (self->actions, "assign-new", assigns);
  pt_actions_enable (self->actions, "pin", has_own_pins);
  pt_actions_enable (self->actions, "clear-pins",
                     has_own_pins && pt_document_get_pins (document) != NULL);
  pt_actions_enable (self->actions, "hint",
                     any && assigns && pt_workspace_get_loads (self->workspace)->n_used > 1 &&
                         pt_workspace_allows (self->workspace, PT_ALLOW_METHODS));
  pt_actions_enable (self->actions, "distribute",
                     any && assigns && pt_workspace_allows (self->workspace, PT_ALLOW_METHODS));
  pt_actions_enable (self->actions, "select-all", any);
  pt_actions_enable (self->actions, "select-edges",
                     any && pt_document_get_graph (document)->n_edges > 0);
  pt_actions_enable (self->actions, "arrange", any);
}

void
pt_canvas_init_actions (PtCanvas *self)
{
  static const GActionEntry entries[] = {
    { "mode", NULL, "s", "'draw'", on_mode },
    { "digit", on_digit, "i" },
    { "assign-new", on_assign_new },
    { "moves", on_moves },
    { "activate", on_activate },
    { "edit-weight", on_edit_weight },
    { "rename", on_rename },
    { "pin", on_pin },
    { "clear-pins", on_clear_pins },
    { "hint", on_hint },
    { "distribute", on_distribute, "s" },
    { "add-vertex", on_add_vertex },
    { "add-vertex-here", on_add_vertex_here },
    { "join", on_join },
    { "delete", on_delete },
    { "cut", on_cut },
    { "copy", on_copy },
    { "paste", on_paste },
    { "select-all", on_select_all },
    { "select-edges", on_select_edges },
    { "menu", on_menu },
    { "arrange", on_arrange, "s" },
    { "stop-arranging", on_stop_arranging },
    { "fit", on_view_action },
    { "zoom-in", on_view_action },
    { "zoom-out", on_view_action },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "canvas", G_ACTION_GROUP (self->actions));
}
