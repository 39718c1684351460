#include "app/broadcast/pt-broadcast-page.h"

#include "app/broadcast/pt-broadcast-panel.h"
#include "app/broadcast/pt-grid-view.h"
#include "app/dialogs/pt-file-export.h"
#include "app/machine/pt-machine-editor.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-actions.h"
#include "app/widgets/pt-chart-view.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-page.h"
#include "app/widgets/pt-player.h"
#include "app/widgets/pt-split.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "broadcast/pt-captions.h"
#include "model/machine/pt-topology-examples.h"
#include "render/broadcast/pt-broadcast-pictures.h"
#include "render/broadcast/pt-timeline.h"

#define TOP_SPEED 100

struct _PtBroadcastPage
{
  AdwBin parent_instance;

  GtkLabel *grid_title;
  GtkToggleButton *edit_button;
  GtkWidget *view_button;
  GtkToggleButton *sidebar_button;
  GtkLabel *caption;
  GtkLabel *working;
  PtGridView *grid;
  GtkLabel *hint;
  PtPlayer *player;
  PtChartView *timeline;
  PtBroadcastPanel *panel;

  PtWorkspace *workspace;
  PtBroadcastLab *lab;
  PtBroadcastDiagram diagram; /* Borrows from the lab's result. */
  GSimpleActionGroup *view;   /* What is shown, and how. */
  gboolean needs_room;        /* The window is small or presenting. */
  guint32 awaited_send;       /* That of a scene, until it is planned; otherwise PT_NONE. */
};

static void page_init (PtPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PtBroadcastPage,
                               pt_broadcast_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PT_TYPE_PAGE, page_init))

static void
show_timeline (PtBroadcastPage *self)
{
  pt_chart_view_set_data (self->timeline, &pt_chart_timeline,
                          self->diagram.replay != NULL ? &self->diagram : NULL, NULL);
}

static void
show_step (PtBroadcastPage *self)
{
  const PtReplay *replay = self->diagram.replay;
  guint step = (guint) pt_player_get_position (self->player);
  g_autofree char *caption = NULL;
  g_autofree char *working = NULL;

  if (replay != NULL)
    {
      caption = pt_replay_dup_caption (replay, step);
      working = pt_replay_dup_working (replay, step, !self->diagram.is_hidden);
    }
  else
    working = g_strdup (pt_broadcast_lab_get_result (self->lab)->fault);
  gtk_label_set_label (self->caption, caption != NULL ? caption : "");
  gtk_label_set_label (self->working, working != NULL ? working : "");
}

static void
on_moved (PtBroadcastPage *self)
{
  guint old_step = pt_broadcast_diagram_get_step (&self->diagram);

  self->diagram.position = pt_player_get_smooth_position (self->player);
  show_step (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->grid));
  pt_chart_view_redraw (self->timeline);
  if (pt_broadcast_diagram_get_step (&self->diagram) != old_step)
    {
      show_timeline (self);
      pt_broadcast_panel_follow (self->panel);
    }
}

static void
on_compared (PtBroadcastPage *self)
{
  self->diagram.rivals =
      self->diagram.is_hidden ? (PtRivals){ 0 } : pt_broadcast_lab_get_result (self->lab)->rivals;
  pt_broadcast_panel_refresh (self->panel);
}

/* Someone who has watched a broadcast and paused is shown the next one whole, to compare them. */
static void
on_planned (PtBroadcastPage *self)
{
  const PtBroadcastResult *result = pt_broadcast_lab_get_result (self->lab);
  guint n_steps = result->replay != NULL ? result->replay->n_steps : 0;
  gboolean is_whole = pt_player_get_position (self->player) > 0 &&
                      !pt_player_get_playing (self->player) && !self->diagram.is_hidden;

  self->diagram.replay = result->replay;
  self->diagram.groups = result->groups;
  pt_grid_view_refresh (self->grid);
  pt_player_set_length (self->player, n_steps);
  pt_player_set_position (self->player, self->awaited_send != PT_NONE ? self->awaited_send
                                        : is_whole                    ? n_steps
                                                                      : 0);
  self->awaited_send = PT_NONE;
  on_moved (self);
  show_timeline (self);
  on_compared (self);
}

/* Hiding goes back to the question. */
static void
on_hidden_changed (PtBroadcastPage *self)
{
  self->diagram.is_hidden = pt_workspace_get_hidden_by_user (self->workspace);
  if (self->diagram.is_hidden)
    {
      pt_player_set_playing (self->player, FALSE);
      pt_player_set_position (self->player, 0);
    }
  pt_grid_view_refresh (self->grid);
  show_step (self);
  show_timeline (self);
  on_compared (self);
}

static gboolean
is_drawn (PtBroadcastPage *self)
{
  return self->diagram.replay == NULL ||
         self->diagram.replay->topology->n_ranks <= PT_MAX_DRAWN_RANKS;
}

static const char *
get_hint (PtBroadcastPage *self, gboolean is_editing)
{
  if (pt_broadcast_lab_shows_machine (self->lab))
    return is_editing ? _ ("+ adds, × removes; right-click for more")
                      : _ ("The document’s machine, with the processes that have tasks in colour. "
                           "Click a process to make it the root.");
  return is_editing ? _ ("+ adds, × removes; right-click for more. An edit makes this grid the "
                         "document’s machine.")
                    : _ ("A problem of its own, apart from splitting your graph. Click a process "
                         "to make it the root.");
}

/* Where room is short, only editing has a hint. */
static void
show_hint (PtBroadcastPage *self)
{
  gboolean is_editing = gtk_toggle_button_get_active (self->edit_button);

  gtk_label_set_text (self->hint, get_hint (self, is_editing));
  gtk_widget_set_visible (GTK_WIDGET (self->hint),
                          is_drawn (self) && (is_editing || !self->needs_room));
}

static void
show_controls (PtBroadcastPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const PtGrid *grid = pt_broadcast_lab_get_grid (self->lab);
  gboolean is_machine = pt_broadcast_lab_shows_machine (self->lab);
  gboolean can_edit = pt_workspace_allows (self->workspace, PT_ALLOW_EDIT);
  gboolean has_handles = can_edit && grid->topology->n_ranks <= PT_MAX_DRAWN_RANKS;

  gtk_label_set_text (self->grid_title, grid->title);
  if (!has_handles)
    gtk_toggle_button_set_active (self->edit_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->edit_button), has_handles);
  gtk_widget_set_visible (self->view_button, is_drawn (self));
  gtk_widget_set_visible (GTK_WIDGET (self->timeline), is_drawn (self));
  gtk_widget_action_set_enabled (widget, "broadcast.spread",
                                 !is_machine &&
                                     pt_workspace_get_loads (self->workspace)->n_used > 0);
  gtk_widget_action_set_enabled (widget, "broadcast.edit", can_edit);
  pt_actions_enable (self->view, "skip-idle", is_machine && grid->groups != NULL);
  show_hint (self);
}

/* Only the boxes of all ranks can show the handles for editing, so the later choice wins. */
static void
on_edit_toggled (PtBroadcastPage *self)
{
  gboolean is_editing = gtk_toggle_button_get_active (self->edit_button);

  if (is_editing)
    {
      g_action_group_change_action_state (G_ACTION_GROUP (self->view), "shape",
                                          g_variant_new_string ("boxes"));
      g_action_group_change_action_state (G_ACTION_GROUP (self->view), "skip-idle",
                                          g_variant_new_boolean (FALSE));
    }
  pt_grid_view_set_editing (self->grid, is_editing);
  show_hint (self);
}

static void
on_shape_chosen (GSimpleAction *action, GVariant *state, gpointer data)
{
  PtBroadcastPage *self = data;
  gboolean is_tree = g_str_equal (g_variant_get_string (state, NULL), "tree");

  g_simple_action_set_state (action, state);
  self->diagram.shape = is_tree ? PT_GRID_TREE : PT_GRID_BOXES;
  if (is_tree)
    gtk_toggle_button_set_active (self->edit_button, FALSE);
  pt_grid_view_refresh (self->grid);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
on_skip_chosen (GSimpleAction *action, GVariant *state, gpointer data)
{
  PtBroadcastPage *self = data;

  g_simple_action_set_state (action, state);
  if (g_variant_get_boolean (state))
    gtk_toggle_button_set_active (self->edit_button, FALSE);
  pt_broadcast_lab_set_skips_idle (self->lab, g_variant_get_boolean (state));
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
on_scale_chosen (GSimpleAction *action, GVariant *state, gpointer data)
{
  PtBroadcastPage *self = data;

  g_simple_action_set_state (action, state);
  self->diagram.is_stretched = !g_variant_get_boolean (state);
  show_timeline (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
on_theme_changed (PtBroadcastPage *self)
{
  gboolean needs_room = pt_theme_is_tight (GTK_WIDGET (self));

  if (needs_room != self->needs_room)
    gtk_toggle_button_set_active (self->sidebar_button, !needs_room);
  self->needs_room = needs_room;
  show_hint (self);
}

static void
on_send_activated (PtBroadcastPage *self, const PtChartPart *part)
{
  if (part->kind != PT_TIMELINE_SEND)
    return;
  pt_player_set_playing (self->player, FALSE);
  pt_player_set_position (self->player, self->diagram.replay->flights[part->index].step);
}

static gboolean
on_timeline_dragged (PtBroadcastPage *self, const PtChartDrag *drag)
{
  if (self->diagram.replay == NULL)
    return FALSE;

  pt_chart_view_set_highlight (self->timeline, PT_HIGHLIGHT_HOVER, PT_NO_PART);
  pt_player_set_playing (self->player, FALSE);
  pt_player_set_position (self->player,
                          pt_timeline_hit (&self->diagram, pt_theme_get_style (GTK_WIDGET (self)),
                                           pt_chart_view_get_box (self->timeline), drag->at.x));
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  return TRUE;
}

void
pt_broadcast_page_choose_grid (PtBroadcastPage *self, const PtTopology *topology, const char *title)
{
  pt_broadcast_lab_choose_grid (self->lab, topology, title);
}

static void
choose_example (PtBroadcastPage *self, PtTopology *taken)
{
  g_autoptr (PtTopology) topology = taken;
  g_autofree char *title = pt_machine_dup_title (topology);

  pt_broadcast_lab_choose_grid (self->lab, topology, title);
}

static void
on_noticed (PtBroadcastPage *self, const char *text)
{
  pt_toast (GTK_WIDGET (self), "%s", text);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtBroadcastPage *self = PT_BROADCAST_PAGE (widget);
  const PtGrid *grid = pt_broadcast_lab_get_grid (self->lab);

  /* On the menu's button, Space would open the menu again and not play. */
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  if (g_str_equal (action, "broadcast.paper"))
    choose_example (self, pt_topology_new_paper ());
  else if (g_str_equal (action, "broadcast.eight-sites"))
    choose_example (self, pt_topology_new_eight_sites ());
  else if (g_str_equal (action, "broadcast.spread"))
    pt_broadcast_lab_show_partition (self->lab);
  else if (g_str_equal (action, "broadcast.edit"))
    pt_machine_editor_show (widget, self->workspace, grid->topology);
  else if (g_str_equal (action, "broadcast.open"))
    gtk_widget_activate_action (widget, "win.open-machine", NULL);
  else
    pt_export_hostfile (widget,
                        g_str_has_suffix (grid->title, ".hosts") ? grid->title : "grid.hosts",
                        grid->topology);
}

/* The grid of a lecture is saved with its scenes. */
static void
save_work (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtDocument *document = pt_workspace_get_own_document (PT_BROADCAST_PAGE (widget)->workspace);

  gtk_widget_activate_action (
      widget, pt_document_get_n_scenes (document) > 0 ? "win.save" : "broadcast.save", NULL);
}

static GPtrArray *
list_pictures (PtPage *page, const char **stem)
{
  const PtBroadcastDiagram *diagram = &PT_BROADCAST_PAGE (page)->diagram;

  if (diagram->replay == NULL)
    return NULL;
  *stem = "broadcast";
  return pt_broadcast_list_pictures (diagram);
}

/* A page that is out of sight plans nothing. */
static void
on_workspace_changed (PtBroadcastPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  pt_broadcast_lab_follow (self->lab, self->workspace);
  show_controls (self);
}

static void
set_workspace (PtPage *page, PtWorkspace *workspace)
{
  PtBroadcastPage *self = PT_BROADCAST_PAGE (page);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::hidden-by-user", G_CALLBACK (on_hidden_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->lab, "asked", G_CALLBACK (show_controls), self);
  g_signal_connect_swapped (self->lab, "planned", G_CALLBACK (show_controls), self);
  pt_broadcast_lab_follow (self->lab, workspace);
}

static gboolean
escape (PtPage *page)
{
  PtBroadcastPage *self = PT_BROADCAST_PAGE (page);

  if (gtk_toggle_button_get_active (self->edit_button))
    gtk_toggle_button_set_active (self->edit_button, FALSE);
  else if (pt_player_get_playing (self->player))
    pt_player_set_playing (self->player, FALSE);
  else
    return FALSE;
  return TRUE;
}

static void
capture_scene (PtPage *page, PtScene *scene)
{
  PtBroadcastPage *self = PT_BROADCAST_PAGE (page);

  pt_broadcast_lab_capture_scene (self->lab, scene);
  if (self->diagram.shape == PT_GRID_TREE)
    scene->view.view = g_intern_static_string ("tree");
  scene->view.step = (guint) pt_player_get_position (self->player);
  scene->view.is_to_scale = !self->diagram.is_stretched;
  scene->view.has_sidebar = gtk_toggle_button_get_active (self->sidebar_button);
}

static void
show_scene (PtPage *page, const PtScene *scene, const PtWalkthrough *walkthrough)
{
  PtBroadcastPage *self = PT_BROADCAST_PAGE (page);
  GActionGroup *view = G_ACTION_GROUP (self->view);

  pt_player_set_playing (self->player, FALSE);
  gtk_toggle_button_set_active (self->edit_button, FALSE);
  gtk_toggle_button_set_active (self->sidebar_button, scene->view.has_sidebar &&
                                                          !pt_theme_is_compact (GTK_WIDGET (self)));
  pt_broadcast_lab_follow (self->lab, self->workspace);
  g_action_group_change_action_state (
      view, "shape", g_variant_new_string (pt_scene_shows (scene, "tree") ? "tree" : "boxes"));
  g_action_group_change_action_state (view, "to-scale",
                                      g_variant_new_boolean (scene->view.is_to_scale));
  g_action_group_change_action_state (view, "skip-idle",
                                      g_variant_new_boolean (scene->view.skips_idle));
  self->awaited_send = scene->view.step;
  pt_broadcast_lab_show_scene (self->lab, scene);
}

static void
page_init (PtPageInterface *iface)
{
  iface->capture_scene = capture_scene;
  iface->show_scene = show_scene;
  iface->set_workspace = set_workspace;
  iface->escape = escape;
  iface->list_pictures = list_pictures;
}

/* With the focus on the grid, all the page's keys work at once. */
static void
pt_broadcast_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pt_broadcast_page_parent_class)->map (widget);
  on_workspace_changed (PT_BROADCAST_PAGE (widget));
  pt_focus_at_next_frame (GTK_WIDGET (PT_BROADCAST_PAGE (widget)->grid));
}

static void
pt_broadcast_page_dispose (GObject *object)
{
  PtBroadcastPage *self = PT_BROADCAST_PAGE (object);

  g_object_run_dispose (G_OBJECT (self->lab));
  gtk_widget_dispose_template (GTK_WIDGET (self), PT_TYPE_BROADCAST_PAGE);
  G_OBJECT_CLASS (pt_broadcast_page_parent_class)->dispose (object);
}

static void
pt_broadcast_page_finalize (GObject *object)
{
  g_object_unref (PT_BROADCAST_PAGE (object)->lab);
  g_object_unref (PT_BROADCAST_PAGE (object)->view);
  G_OBJECT_CLASS (pt_broadcast_page_parent_class)->finalize (object);
}

static void
pt_broadcast_page_class_init (PtBroadcastPageClass *klass)
{
  static const char *const actions[] = { "broadcast.paper",  "broadcast.eight-sites",
                                         "broadcast.spread", "broadcast.open",
                                         "broadcast.save",   "broadcast.edit" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_broadcast_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_broadcast_page_finalize;
  widget_class->map = pt_broadcast_page_map;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_install_action (widget_class, "broadcast.save-work", NULL, save_work);

  g_type_ensure (PT_TYPE_BROADCAST_PANEL);
  g_type_ensure (PT_TYPE_CHART_VIEW);
  g_type_ensure (PT_TYPE_GRID_VIEW);
  g_type_ensure (PT_TYPE_PLAYER);
  g_type_ensure (PT_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/broadcast/pt-broadcast-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, grid_title);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, edit_button);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, view_button);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, caption);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, working);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, grid);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, player);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPage, panel);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_send_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline_dragged);
}

static void
add_view_actions (PtBroadcastPage *self)
{
  static const GActionEntry entries[] = {
    { "shape", NULL, "s", "'boxes'", on_shape_chosen },
    { "skip-idle", NULL, NULL, "false", on_skip_chosen },
    { "to-scale", NULL, NULL, "true", on_scale_chosen },
  };
  g_autoptr (GPropertyAction) sidebar =
      g_property_action_new ("sidebar", self->sidebar_button, "active");

  self->view = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->view), entries, G_N_ELEMENTS (entries),
                                   self);
  g_action_map_add_action (G_ACTION_MAP (self->view), G_ACTION (sidebar));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "view", G_ACTION_GROUP (self->view));
}

static void
pt_broadcast_page_init (PtBroadcastPage *self)
{
  static const PtKey keys[] = { { "<Control>s", "broadcast.save-work" },
                                { "F9", "view.sidebar" },
                                { NULL } };
  GtkWidget *widget = GTK_WIDGET (self);

  self->awaited_send = PT_NONE;
  self->lab = pt_broadcast_lab_new ();
  gtk_widget_init_template (widget);
  add_view_actions (self);
  pt_grid_view_set_diagram (self->grid, &self->diagram, self->lab);
  pt_broadcast_panel_set_diagram (self->panel, &self->diagram, self->lab);
  pt_player_set_top_speed (self->player, TOP_SPEED);
  pt_player_add_shortcuts (self->player, widget);
  pt_keys_install (widget, GTK_SHORTCUT_SCOPE_LOCAL, keys);

  g_signal_connect_swapped (self->lab, "planned", G_CALLBACK (on_planned), self);
  g_signal_connect_swapped (self->lab, "compared", G_CALLBACK (on_compared), self);
  g_signal_connect_swapped (self->lab, "noticed", G_CALLBACK (on_noticed), self);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (on_theme_changed), self,
                           G_CONNECT_SWAPPED);
}
