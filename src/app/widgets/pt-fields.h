/* How GTK's entries, spin buttons and drop-down lists behave throughout Partita. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, every spin button passes letters on to the window's shortcuts, and the button of
 * every drop-down list has the list's accessible name. Call it once. */
void pt_fields_init (void);

/* Accepts what is being typed in the window of @widget, as Enter would. An action that a key or a
 * button can start without taking the focus calls this first.
 *
 * Returns: FALSE if the field refused its text, which it shows by the style class "error". */
gboolean pt_fields_commit (GtkWidget *widget);

/* Lets a list of strings be narrower than its chosen item. The open list shows each in full. */
void pt_fields_let_shrink (GtkDropDown *drop_down);

/* Selects the text that was just put in @field, so that typing replaces it. */
void pt_fields_select_all (GtkEditable *field);

/* Lets @field take 2.5 and 2,5 alike, as the canvas does. What is no number leaves its value. */
void pt_fields_read_any_locale (GtkSpinButton *field);

/* For a handler whose emitter, such as a stack or a list, is about to move the focus itself. */
void pt_focus_at_next_frame (GtkWidget *widget);

void pt_widget_set_css_class (gpointer widget, const char *name, gboolean is_set);

/* Gives @label its @text, or hides it if that is NULL. */
void pt_label_show (GtkLabel *label, const char *text);

G_END_DECLS
