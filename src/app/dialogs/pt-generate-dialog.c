#include "app/dialogs/pt-generate-dialog.h"

#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"

#define PAPERS_SIZE 12
#define SHORT_SEEDS 10000 /* Few enough digits to copy from a projector. */

struct _PtGenerateDialog
{
  AdwWindow parent_instance;

  AdwActionRow *family_row;
  GtkDropDown *family;
  GtkStringList *families;
  GtkSpinButton *size, *vertex_least, *vertex_most, *edge_least, *edge_most, *kf, *density, *seed;
  GtkSpinButton *rows, *columns, *layers, *dimensions;
  GtkToggleButton *straight, *diagonal;
  GtkWidget *size_row, *sides_row, *points_row, *dimensions_row, *density_row;
  GtkLabel *status;
  GtkSpinner *spinner;

  PtFamily shown_family;
  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtGenerateDialog, pt_generate_dialog, ADW_TYPE_WINDOW)

static const char *const descriptions[PT_N_FAMILIES] = {
  [PT_FAMILY_COMPLETE] = N_ ("The paper’s kind: every pair is joined"),
  [PT_FAMILY_GRID] = N_ ("Rows and columns, with random times"),
  [PT_FAMILY_RING] = N_ ("Each task has two neighbours"),
  [PT_FAMILY_TREE] = N_ ("Each task hangs from an earlier one"),
  [PT_FAMILY_GEOMETRIC] = N_ ("Scattered points, joined where they are close"),
  [PT_FAMILY_CLUSTERS] = N_ ("Dense clusters with few messages between them"),
  [PT_FAMILY_SCALE_FREE] = N_ ("A few hubs have most of the messages"),
  [PT_FAMILY_STENCIL] = N_ ("A full grid of equal tasks, for strips and blocks"),
  [PT_FAMILY_TORUS] = N_ ("A stencil whose opposite sides are joined"),
  [PT_FAMILY_HYPERCUBE] = N_ ("Each task has one neighbour in each dimension"),
};

/* A class tries one recipe with small changes, so the dialog opens as it was left. */
static PtRecipe last_recipe;

static guint
get_count (GtkSpinButton *spin)
{
  return (guint) gtk_spin_button_get_value_as_int (spin);
}

static PtRecipe
read_recipe (PtGenerateDialog *self)
{
  PtFamily family = gtk_drop_down_get_selected (self->family);

  return (PtRecipe){
    .family = family,
    .n_vertices = get_count (self->size),
    .vertex_weights = { gtk_spin_button_get_value (self->vertex_least),
                        gtk_spin_button_get_value (self->vertex_most) },
    .edge_weights = { gtk_spin_button_get_value (self->edge_least),
                      gtk_spin_button_get_value (self->edge_most) },
    .kf = gtk_spin_button_get_value (self->kf),
    .density = gtk_spin_button_get_value (self->density) / 100,
    .seed = (guint64) gtk_spin_button_get_value (self->seed),
    .stencil = { { get_count (self->columns), get_count (self->rows), get_count (self->layers) },
                 gtk_toggle_button_get_active (self->diagonal) },
    .n_dimensions = get_count (self->dimensions),
  };
}

static void
show_weights (PtGenerateDialog *self, const PtRecipe *recipe)
{
  gtk_spin_button_set_value (self->vertex_least, recipe->vertex_weights.least);
  gtk_spin_button_set_value (self->vertex_most, recipe->vertex_weights.most);
  gtk_spin_button_set_value (self->edge_least, recipe->edge_weights.least);
  gtk_spin_button_set_value (self->edge_most, recipe->edge_weights.most);
  gtk_spin_button_set_value (self->kf, recipe->kf);
}

/* Returns: whether the recipe makes sense. If not, the dialog says why. */
static gboolean
check (PtGenerateDialog *self)
{
  PtRecipe recipe = read_recipe (self);
  g_autoptr (GError) error = NULL;

  pt_recipe_check (&recipe, &error);
  gtk_label_set_text (self->status, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->status), error != NULL);
  return error == NULL;
}

static void
label_points (PtGenerateDialog *self)
{
  PtStencil stencil = read_recipe (self).stencil;
  GtkToggleButton *buttons[] = { self->straight, self->diagonal };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      stencil.diagonals = buttons[i] == self->diagonal;
      gtk_button_set_label (GTK_BUTTON (buttons[i]),
                            pt_number_write (pt_stencil_count_points (&stencil)).text);
    }
}

static gboolean
has_usual_weights (const PtRecipe *recipe, PtFamily family)
{
  PtRecipe usual = pt_recipe_default (family, 1, 0);

  return recipe->vertex_weights.least == usual.vertex_weights.least &&
         recipe->vertex_weights.most == usual.vertex_weights.most &&
         recipe->edge_weights.least == usual.edge_weights.least &&
         recipe->edge_weights.most == usual.edge_weights.most && recipe->kf == usual.kf;
}

/* The weights follow the family, unless the user has chosen some. */
static void
on_family_changed (PtGenerateDialog *self)
{
  PtRecipe recipe = read_recipe (self);
  PtRecipe usual = pt_recipe_default (recipe.family, 1, 0);

  if (has_usual_weights (&recipe, self->shown_family))
    show_weights (self, &usual);
  self->shown_family = recipe.family;
  adw_action_row_set_subtitle (self->family_row, _ (descriptions[recipe.family]));
  gtk_widget_set_visible (self->size_row, recipe.family < PT_N_COUNTED_FAMILIES);
  gtk_widget_set_visible (self->sides_row, pt_family_has_stencil (recipe.family));
  gtk_widget_set_visible (self->points_row, pt_family_has_stencil (recipe.family));
  gtk_widget_set_visible (self->dimensions_row, recipe.family == PT_FAMILY_HYPERCUBE);
  gtk_widget_set_visible (self->density_row, recipe.family == PT_FAMILY_COMPLETE);
  check (self);
}

typedef struct
{
  PtRecipe recipe;
  PtContents *contents;
} Work;

static void
work (gpointer data, GCancellable *cancellable)
{
  Work *self = data;

  self->contents = pt_contents_generate (&self->recipe, NULL);
}

static void
free_work (gpointer data)
{
  g_clear_pointer (&((Work *) data)->contents, pt_contents_unref);
  g_free (data);
}

static void
on_done (gpointer self, gpointer data)
{
  PtWindow *window = PT_WINDOW (gtk_window_get_transient_for (self));

  gtk_window_destroy (self);
  pt_window_open_contents (window, ((Work *) data)->contents);
}

static void
generate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const PtJobKind kind = { work, NULL, on_done, free_work };
  PtGenerateDialog *self = PT_GENERATE_DIALOG (widget);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  GtkWidget *typed_in =
      focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  Work *data;

  if (typed_in != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (typed_in));
  if (!check (self))
    return;

  data = g_new0 (Work, 1);
  data->recipe = last_recipe = read_recipe (self);
  gtk_spinner_start (self->spinner);
  pt_job_start (&self->job, &kind, data, self);
}

static void
reseed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_spin_button_set_value (PT_GENERATE_DIALOG (widget)->seed,
                             g_random_int_range (2, SHORT_SEEDS));
}

/* Weights may have decimals, but need not show six zeros. */
static gboolean
on_output (GtkSpinButton *spin)
{
  gtk_editable_set_text (GTK_EDITABLE (spin),
                         pt_number_write (gtk_spin_button_get_value (spin)).text);
  return TRUE;
}

static void
pt_generate_dialog_unrealize (GtkWidget *widget)
{
  pt_job_abandon (&PT_GENERATE_DIALOG (widget)->job);

  GTK_WIDGET_CLASS (pt_generate_dialog_parent_class)->unrealize (widget);
}

static void
pt_generate_dialog_class_init (PtGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  last_recipe = pt_recipe_default (PT_FAMILY_COMPLETE, PAPERS_SIZE, 1);
  widget_class->unrealize = pt_generate_dialog_unrealize;

  gtk_widget_class_install_action (widget_class, "dialog.generate", NULL, generate);
  gtk_widget_class_install_action (widget_class, "dialog.reseed", NULL, reseed);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/dialogs/pt-generate-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, family_row);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, family);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, families);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, size);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, sides_row);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, layers);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, points_row);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, straight);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, diagonal);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, dimensions_row);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, dimensions);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, vertex_least);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, vertex_most);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, edge_least);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, edge_most);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, kf);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, density);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, density_row);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, status);
  gtk_widget_class_bind_template_child (widget_class, PtGenerateDialog, spinner);
}

static void
connect_spin_buttons (PtGenerateDialog *self)
{
  GtkSpinButton *spins[] = {
    self->size,      self->vertex_least, self->vertex_most, self->edge_least,
    self->edge_most, self->kf,           self->density,     self->seed,
    self->rows,      self->columns,      self->layers,      self->dimensions,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      gtk_text_set_activates_default (
          GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spins[i]))), TRUE);
      pt_fields_read_any_locale (spins[i]);
      g_signal_connect (spins[i], "output", G_CALLBACK (on_output), NULL);
      g_signal_connect_object (spins[i], "value-changed", G_CALLBACK (check), self,
                               G_CONNECT_SWAPPED);
      on_output (spins[i]);
    }
}

static void
pt_generate_dialog_init (PtGenerateDialog *self)
{
  static const PtKey keys[] = { { "Escape", "window.close" }, { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);

  for (PtFamily family = 0; family < PT_N_FAMILIES; family++)
    gtk_string_list_append (self->families, pt_family_get_title (family));
  self->shown_family = last_recipe.family;
  gtk_drop_down_set_selected (self->family, last_recipe.family);
  gtk_spin_button_set_value (self->size, last_recipe.n_vertices);
  gtk_spin_button_set_value (self->density, 100 * last_recipe.density);
  gtk_spin_button_set_value (self->seed, (double) last_recipe.seed);
  gtk_spin_button_set_value (self->rows, last_recipe.stencil.size[PT_AXIS_ROW]);
  gtk_spin_button_set_value (self->columns, last_recipe.stencil.size[PT_AXIS_COLUMN]);
  gtk_spin_button_set_value (self->layers, last_recipe.stencil.size[PT_AXIS_LAYER]);
  gtk_toggle_button_set_active (self->diagonal, last_recipe.stencil.diagonals);
  gtk_spin_button_set_value (self->dimensions, last_recipe.n_dimensions);
  show_weights (self, &last_recipe);
  label_points (self);

  connect_spin_buttons (self);
  g_signal_connect_object (self->family, "notify::selected-item", G_CALLBACK (on_family_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->layers, "value-changed", G_CALLBACK (label_points), self);
  g_signal_connect_swapped (self->diagonal, "toggled", G_CALLBACK (check), self);
  on_family_changed (self);
}

void
pt_generate_dialog_show (PtWindow *window)
{
  PtGenerateDialog *self = g_object_new (PT_TYPE_GENERATE_DIALOG, "transient-for", window, NULL);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (pt_family_has_stencil (self->shown_family)  ? self->rows
                                     : self->shown_family == PT_FAMILY_HYPERCUBE ? self->dimensions
                                                                                 : self->size));
}
