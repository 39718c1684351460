#include "app/scenes/pt-notes-dialog.h"

struct _PtNotesDialog
{
  AdwWindow parent_instance;

  GtkEditable *title_entry;
  GtkTextBuffer *notes;

  PtDocument *document;
};

G_DEFINE_FINAL_TYPE (PtNotesDialog, pt_notes_dialog, ADW_TYPE_WINDOW)

static void
on_apply (PtNotesDialog *self)
{
  g_autofree char *notes = NULL;

  g_object_get (self->notes, "text", &notes, NULL);
  pt_document_describe (self->document, gtk_editable_get_text (self->title_entry), notes);
  gtk_window_close (GTK_WINDOW (self));
}

static void
pt_notes_dialog_finalize (GObject *object)
{
  g_object_unref (PT_NOTES_DIALOG (object)->document);

  G_OBJECT_CLASS (pt_notes_dialog_parent_class)->finalize (object);
}

static void
pt_notes_dialog_class_init (PtNotesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_notes_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/scenes/pt-notes-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtNotesDialog, title_entry);
  gtk_widget_class_bind_template_child (widget_class, PtNotesDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
pt_notes_dialog_init (PtNotesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pt_notes_dialog_show (GtkWindow *parent, PtDocument *document)
{
  PtNotesDialog *self = g_object_new (PT_TYPE_NOTES_DIALOG, "transient-for", parent, NULL);
  const char *title = pt_document_get_title (document), *notes = pt_document_get_notes (document);

  self->document = g_object_ref (document);
  gtk_editable_set_text (self->title_entry, title != NULL ? title : "");
  gtk_text_buffer_set_text (self->notes, notes != NULL ? notes : "", -1);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->title_entry));
}
