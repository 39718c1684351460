#include "app/broadcast/pt-grid-view.h"

#include "app/broadcast/pt-grid-menu.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "render/broadcast/pt-grid-picture.h"

#define MARGIN 10

struct _PtGridView
{
  GtkWidget parent_instance;

  GtkPopover *menu;
  GtkPopover *rename_popover;
  GtkEditable *name_entry;

  const PtBroadcastDiagram *diagram;
  PtBroadcastLab *lab;
  gboolean is_editing;

  PtGridLayout *layout; /* Made when it is needed. */
  PtPoint pointer;      /* Far outside, if it is not here. */
  const PtGridItem *hovered;
  PtGridItem focus; /* Its kind and index outlast a layout. */
  guint32 renamed;
};

G_DEFINE_FINAL_TYPE (PtGridView, pt_grid_view, GTK_TYPE_WIDGET)

static const PtPoint nowhere = { -1e6, -1e6 };

PtRect
pt_grid_view_get_box (PtGridView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return (PtRect){ MARGIN, MARGIN / 2.0, MAX (gtk_widget_get_width (widget) - 2 * MARGIN, 1),
                   MAX (gtk_widget_get_height (widget) - MARGIN, 1) };
}

/* Returns: (nullable): the layout, if there is a grid that can be drawn. */
static const PtGridLayout *
get_layout (PtGridView *self)
{
  const PtReplay *replay = self->diagram->replay;
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->layout == NULL && replay != NULL && replay->topology->n_ranks <= PT_MAX_DRAWN_RANKS)
    {
      self->layout = pt_grid_layout_new (replay->topology, self->diagram->shape, self->is_editing,
                                         pt_theme_get_style (widget), pt_grid_view_get_box (self));
      self->hovered = pt_grid_layout_hit (self->layout, self->pointer);
    }
  return self->layout;
}

static void
drop_layout (PtGridView *self)
{
  g_clear_pointer (&self->layout, pt_grid_layout_free);
  self->hovered = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns: (nullable): the item with the focus, which falls back on the root. */
static const PtGridItem *
get_focused (PtGridView *self)
{
  const PtGridItem *item;

  if (get_layout (self) == NULL)
    return NULL;
  item = pt_grid_layout_find (self->layout, self->focus.kind, self->focus.index);
  return item != NULL ? item
                      : pt_grid_layout_find (self->layout, PT_GRID_ITEM_RANK,
                                             self->diagram->replay->schedule->root);
}

static void
describe (PtGridView *self, const PtGridItem *item)
{
  g_autofree char *whole = self->diagram->replay != NULL
                               ? pt_chart_grid.dup_description (self->diagram, PT_NO_PART)
                               : g_strdup ("");
  g_autofree char *part = item != NULL ? pt_grid_item_dup_description (item, self->diagram) : NULL;
  g_autofree char *text = g_strjoin ("\n", whole, part, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

static void
edit (PtGridView *self, PtTopologyEditKind kind, guint32 target, const char *name)
{
  if (self->diagram->replay != NULL)
    pt_broadcast_lab_edit (self->lab, self->diagram->replay,
                           &(PtTopologyEdit){ kind, target, name });
}

static void
pop_up (GtkPopover *popover, PtRect box)
{
  gtk_popover_set_pointing_to (
      popover,
      &(GdkRectangle){ (int) box.x, (int) box.y, (int) box.width + 1, (int) box.height + 1 });
  gtk_popover_popup (popover);
}

static void
show_menu (PtGridView *self, const PtGridItem *item, PtPoint at)
{
  g_autoptr (GMenuModel) model = pt_grid_menu_new (self->diagram->replay->topology, item);

  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), model);
  pop_up (self->menu, pt_rect_around (at, 0));
}

static void
start_renaming (PtGridView *self, guint32 cluster)
{
  PtRect box;

  if (get_layout (self) == NULL || cluster == PT_WHOLE_GRID ||
      cluster >= self->diagram->replay->topology->n_clusters)
    return;
  box = self->layout->boxes[cluster];
  box.height = MIN (box.height, PT_GRID_HEADER * self->layout->radius);
  self->renamed = cluster;
  gtk_editable_set_text (self->name_entry, self->diagram->replay->topology->clusters[cluster].name);
  pop_up (self->rename_popover, box);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
on_name_entered (PtGridView *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));

  gtk_popover_popdown (self->rename_popover);
  edit (self, PT_EDIT_RENAME, self->renamed, name);
}

static void
activate (PtGridView *self, const PtGridItem *item)
{
  static const PtTopologyEditKind edits[] = {
    [PT_GRID_ITEM_ADD_RANK] = PT_EDIT_ADD_RANK,
    [PT_GRID_ITEM_ADD_MACHINE] = PT_EDIT_ADD_MACHINE,
    [PT_GRID_ITEM_REMOVE_RANK] = PT_EDIT_REMOVE_RANK,
    [PT_GRID_ITEM_REMOVE_CLUSTER] = PT_EDIT_REMOVE_CLUSTER,
  };

  if (item->kind == PT_GRID_ITEM_RANK)
    pt_broadcast_lab_set_root (self->lab, pt_replay_name (self->diagram->replay, item->index));
  else if (item->kind == PT_GRID_ITEM_CLUSTER)
    start_renaming (self, item->index);
  else
    edit (self, edits[item->kind], item->index, NULL);
}

static void
on_pressed (PtGridView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  const PtGridItem *item;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (get_layout (self) == NULL)
    return;
  item = pt_grid_layout_hit (self->layout, (PtPoint){ x, y });
  if (item != NULL)
    self->focus = *item;

  if (button == GDK_BUTTON_SECONDARY)
    show_menu (self, item, (PtPoint){ x, y });
  else if (button == GDK_BUTTON_PRIMARY && item != NULL &&
           (item->kind != PT_GRID_ITEM_CLUSTER || (n_presses == 2 && self->is_editing)))
    activate (self, item);
}

static void
on_motion (PtGridView *self, double x, double y)
{
  const PtGridItem *item =
      get_layout (self) != NULL ? pt_grid_layout_hit (self->layout, (PtPoint){ x, y }) : NULL;

  self->pointer = (PtPoint){ x, y };
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), item != NULL && item->kind != PT_GRID_ITEM_CLUSTER ? "pointer" : NULL);
  if (item == self->hovered)
    return;
  self->hovered = item;
  describe (self, item);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (PtGridView *self)
{
  on_motion (self, nowhere.x, nowhere.y);
}

/* Delete does the work of the handles that remove, so the focus skips them. */
static void
move_focus (PtGridView *self, const PtGridItem *item, gboolean forward)
{
  const GArray *items = self->layout->items;
  guint index = (guint) (item - &g_array_index (items, PtGridItem, 0));

  do
    {
      index = (index + (forward ? 1 : items->len - 1)) % items->len;
      self->focus = g_array_index (items, PtGridItem, index);
    }
  while (self->focus.kind == PT_GRID_ITEM_REMOVE_RANK ||
         self->focus.kind == PT_GRID_ITEM_REMOVE_CLUSTER);

  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
  describe (self, &self->focus);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (PtGridView *self, guint key, guint code, GdkModifierType modifiers)
{
  const PtGridItem *item = gtk_widget_is_focus (GTK_WIDGET (self)) ? get_focused (self) : NULL;

  if (item == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    move_focus (self, item, key == GDK_KEY_Down);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    activate (self, item);
  else if (key == GDK_KEY_Delete &&
           (item->kind == PT_GRID_ITEM_RANK || item->kind == PT_GRID_ITEM_CLUSTER))
    edit (self, item->kind == PT_GRID_ITEM_RANK ? PT_EDIT_REMOVE_RANK : PT_EDIT_REMOVE_CLUSTER,
          item->index, NULL);
  else if (key == GDK_KEY_F2 && item->kind == PT_GRID_ITEM_CLUSTER)
    start_renaming (self, item->index);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK) != 0))
    show_menu (self, item, pt_rect_get_centre (item->box));
  else
    return FALSE;
  return TRUE;
}

static void
on_menu_action (GtkWidget *widget, const char *action, GVariant *target)
{
  PtGridView *self = PT_GRID_VIEW (widget);
  const PtTopology *topology =
      self->diagram->replay != NULL ? self->diagram->replay->topology : NULL;
  guint32 kind, index;

  if (topology == NULL)
    return;
  if (g_str_equal (action, "grid.root"))
    pt_broadcast_lab_set_root (
        self->lab, pt_replay_name (self->diagram->replay,
                                   MIN (g_variant_get_uint32 (target), topology->n_ranks - 1)));
  else if (g_str_equal (action, "grid.rename"))
    start_renaming (self, g_variant_get_uint32 (target));
  else
    {
      g_variant_get (target, "(uu)", &kind, &index);
      if (index < (kind == PT_EDIT_REMOVE_RANK ? topology->n_ranks : topology->n_clusters))
        edit (self, kind, index, NULL);
    }
}

static void
pt_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PtGridView *self = PT_GRID_VIEW (widget);
  const PtStyle *style = pt_theme_get_style (widget);
  cairo_t *cr;

  if (self->diagram->replay == NULL)
    return;
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  if (get_layout (self) == NULL)
    pt_chart_grid.draw (self->diagram, cr, style, pt_grid_view_get_box (self));
  else
    {
      pt_grid_draw (self->diagram, self->layout, cr, style);
      if (self->hovered != NULL && self->hovered->kind != PT_GRID_ITEM_CLUSTER)
        pt_grid_draw_ring (self->layout, self->hovered, cr, style);
      if (gtk_widget_has_visible_focus (widget))
        pt_grid_draw_ring (self->layout, get_focused (self), cr, style);
    }
  cairo_destroy (cr);
}

static gboolean
pt_grid_view_query_tooltip (GtkWidget *widget,
                            int x,
                            int y,
                            gboolean by_keyboard,
                            GtkTooltip *tooltip)
{
  PtGridView *self = PT_GRID_VIEW (widget);
  g_autofree char *text = NULL;

  if (get_layout (self) == NULL)
    return FALSE;
  text = by_keyboard ? pt_grid_item_dup_description (get_focused (self), self->diagram)
                     : pt_grid_dup_tooltip (self->diagram, self->layout, (PtPoint){ x, y });
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
pt_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PtGridView *self = PT_GRID_VIEW (widget);

  drop_layout (self);
  gtk_popover_present (self->menu);
  gtk_popover_present (self->rename_popover);
}

static void
pt_grid_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (pt_grid_view_parent_class)->state_flags_changed (widget, previous);
  gtk_widget_queue_draw (widget);
}

static void
pt_grid_view_dispose (GObject *object)
{
  g_clear_pointer (&PT_GRID_VIEW (object)->layout, pt_grid_layout_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), PT_TYPE_GRID_VIEW);
  G_OBJECT_CLASS (pt_grid_view_parent_class)->dispose (object);
}

static void
pt_grid_view_class_init (PtGridViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_grid_view_dispose;
  widget_class->snapshot = pt_grid_view_snapshot;
  widget_class->query_tooltip = pt_grid_view_query_tooltip;
  widget_class->size_allocate = pt_grid_view_size_allocate;
  widget_class->state_flags_changed = pt_grid_view_state_flags_changed;

  gtk_widget_class_install_action (widget_class, "grid.root", "u", on_menu_action);
  gtk_widget_class_install_action (widget_class, "grid.rename", "u", on_menu_action);
  gtk_widget_class_install_action (widget_class, "grid.edit", "(uu)", on_menu_action);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/broadcast/pt-grid-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtGridView, menu);
  gtk_widget_class_bind_template_child (widget_class, PtGridView, rename_popover);
  gtk_widget_class_bind_template_child (widget_class, PtGridView, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
pt_grid_view_init (PtGridView *self)
{
  self->pointer = nowhere;
  self->focus.index = PT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (drop_layout), self,
                           G_CONNECT_SWAPPED);
}

void
pt_grid_view_set_diagram (PtGridView *self, const PtBroadcastDiagram *diagram, PtBroadcastLab *lab)
{
  self->diagram = diagram;
  self->lab = lab;
}

void
pt_grid_view_set_editing (PtGridView *self, gboolean is_editing)
{
  self->is_editing = is_editing;
  drop_layout (self);
}

/* The popovers name things by their numbers in the grid that was shown. */
void
pt_grid_view_refresh (PtGridView *self)
{
  gtk_popover_popdown (self->menu);
  gtk_popover_popdown (self->rename_popover);
  drop_layout (self);
  describe (self, NULL);
}
