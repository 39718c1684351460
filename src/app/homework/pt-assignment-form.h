/* The controls that say what is set as homework.
 *
 * "changed" (PtAssignmentForm *self, gpointer user_data) follows each change.
 * "notice" (PtAssignmentForm *self, const char *text, gboolean is_fault, gpointer user_data) tells
 * how a file was read, or why it was not. */

#pragma once

#include <adwaita.h>

#include "teach/homework/pt-assignment.h"

G_BEGIN_DECLS

#define PT_TYPE_ASSIGNMENT_FORM (pt_assignment_form_get_type ())
G_DECLARE_FINAL_TYPE (PtAssignmentForm, pt_assignment_form, PT, ASSIGNMENT_FORM, AdwBin)

/* How much the user has chosen. A key that is already in the folder decides the rest. */
typedef enum
{
  PT_CHOSEN_NOTHING,
  PT_CHOSEN_ALL_BUT_SEED,
  PT_CHOSEN_ALL,
} PtChosen;

/* Tells what “the open document” is now. */
void pt_assignment_form_set_document (PtAssignmentForm *self, const PtContents *contents);

/* Returns: (transfer full): what the controls say; or NULL if that cannot be set. */
PtAssignment *pt_assignment_form_dup (PtAssignmentForm *self, GError **error);
PtChosen pt_assignment_form_get_chosen (PtAssignmentForm *self);

/* Shows what a key has decided. That does not count as the user's choice. */
void pt_assignment_form_recall (PtAssignmentForm *self, const PtAssignment *assignment);

G_END_DECLS
