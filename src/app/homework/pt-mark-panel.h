/* One student on the Mark page: what they handed in, and the fields for an answer from paper,
 * points and a comment. A field is saved by Enter, which goes on to the next student, or when it is
 * left. The panel runs the actions dialog.next, dialog.previous and dialog.open-attempt. */

#pragma once

#include <adwaita.h>

#include "workspace/marking/pt-marking.h"

G_BEGIN_DECLS

#define PT_TYPE_MARK_PANEL (pt_mark_panel_get_type ())
G_DECLARE_FINAL_TYPE (PtMarkPanel, pt_mark_panel, PT, MARK_PANEL, GtkBox)

/* Shows @row: a student of @marking, or past those a file that is nobody's, or PT_NONE. What is
 * being typed for the same student stays. */
void pt_mark_panel_show (PtMarkPanel *self, PtMarking *marking, guint32 row);

/* Returns: (nullable): the mark that is shown. */
const PtMark *pt_mark_panel_get_mark (PtMarkPanel *self);

/* Saves what is being typed. Returns: NULL, or why some of it was refused. */
const char *pt_mark_panel_commit (PtMarkPanel *self);

void pt_mark_panel_focus_answer (PtMarkPanel *self);

G_END_DECLS
