/* The pictures show no split, so that they answer none of the questions. */

#include "app/window/pt-example-gallery.h"

#include "app/widgets/graph/pt-graph-view.h"
#include "app/window/pt-examples.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "document/pt-document-format.h"
#include "layout/pt-layout.h"
#include "text/pt-file.h"

#define N_COLUMNS 2

/* In characters, so that the gallery fits a screen 640 pixels wide. */
#define TITLE_WIDTH 17
#define QUESTION_WIDTH 21

struct _PtExampleGallery
{
  GtkWidget parent_instance;

  GtkWidget *grid;
  PtGraphView *pictures[PT_N_EXAMPLES];
  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtExampleGallery, pt_example_gallery, GTK_TYPE_WIDGET)

static void
load_graphs (gpointer graphs, GCancellable *cancellable)
{
  for (guint i = 0; i < PT_N_EXAMPLES; i++)
    {
      g_autoptr (GFile) file = pt_example_dup_file (&pt_examples[i]);
      g_autoptr (GBytes) bytes = pt_file_load (file, pt_examples[i].id, NULL, NULL);
      PtContents *contents = pt_contents_read (bytes, pt_examples[i].id, NULL);

      if (contents->positions == NULL)
        {
          g_autofree PtPoint *points = pt_layout_automatic (contents->graph, 0, NULL, NULL);

          pt_contents_set_positions (contents, points);
        }
      g_ptr_array_add (graphs, contents);
    }
}

static void
show_graphs (gpointer owner, gpointer data)
{
  PtExampleGallery *self = owner;
  const GPtrArray *graphs = data;

  for (guint i = 0; i < PT_N_EXAMPLES; i++)
    {
      const PtContents *contents = graphs->pdata[i];

      pt_graph_view_set_data (
          self->pictures[i],
          &(PtDiagramData){ contents->graph, contents->positions, .thumbnail = TRUE });
      pt_graph_view_fit (self->pictures[i]);
    }
}

static void
close_popover (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

static GtkWidget *
new_label (const char *text, int width, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "width-chars",
                       width, "max-width-chars", width, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
new_button (const PtExample *example, PtGraphView *picture)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
                    g_variant_new_string (example->id), "action-name", "win.example", NULL);

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (words), new_label (_ (example->title), TITLE_WIDTH, "heading"));
  gtk_box_append (GTK_BOX (words), new_label (_ (example->question), QUESTION_WIDTH, "question"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (example->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (example->question), -1);
  g_signal_connect (button, "clicked", G_CALLBACK (close_popover), NULL);
  return button;
}

static GtkWidget *
new_learn_button (void)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("New to this? Learn and practise…"), "action-name",
                    "win.learn", "margin-bottom", 4, NULL);

  g_signal_connect (button, "clicked", G_CALLBACK (close_popover), NULL);
  return button;
}

static void
pt_example_gallery_init (PtExampleGallery *self)
{
  static const PtJobKind kind = { load_graphs, NULL, show_graphs,
                                  (GDestroyNotify) g_ptr_array_unref };

  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));
  gtk_grid_attach (GTK_GRID (self->grid), new_learn_button (), 0, -1, N_COLUMNS, 1);
  for (int i = 0; i < PT_N_EXAMPLES; i++)
    {
      self->pictures[i] = g_object_new (PT_TYPE_GRAPH_VIEW, "can-target", FALSE, "focusable", FALSE,
                                        "hexpand", FALSE, "vexpand", FALSE, "valign",
                                        GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->pictures[i]), "picture");
      gtk_accessible_update_state (GTK_ACCESSIBLE (self->pictures[i]), GTK_ACCESSIBLE_STATE_HIDDEN,
                                   TRUE, -1);
      gtk_grid_attach (GTK_GRID (self->grid), new_button (&pt_examples[i], self->pictures[i]),
                       i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }
  pt_job_start (&self->job, &kind,
                g_ptr_array_new_with_free_func ((GDestroyNotify) pt_contents_unref), self);
}

static void
pt_example_gallery_dispose (GObject *object)
{
  PtExampleGallery *self = PT_EXAMPLE_GALLERY (object);

  pt_job_abandon (&self->job);
  g_clear_pointer (&self->grid, gtk_widget_unparent);

  G_OBJECT_CLASS (pt_example_gallery_parent_class)->dispose (object);
}

static void
pt_example_gallery_class_init (PtExampleGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pt_example_gallery_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gallery");
}

GtkWidget *
pt_example_gallery_new (void)
{
  return g_object_new (PT_TYPE_EXAMPLE_GALLERY, NULL);
}
