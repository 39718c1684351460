/* Exports a graph or a partition: asks for the format, saying what each cannot hold, and then for
 * the file. */

#pragma once

#include <adwaita.h>

#include "document/pt-contents.h"

G_BEGIN_DECLS

#define PT_TYPE_FORMAT_DIALOG (pt_format_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PtFormatDialog, pt_format_dialog, PT, FORMAT_DIALOG, AdwWindow)

/* @graph is the problem of @contents, with its edges scaled by their cost, which the dialog states.
 * @partition may be NULL. The name that is suggested begins with @stem. */
void pt_format_dialog_export_graph (GtkWindow *parent,
                                    const char *stem,
                                    const PtContents *contents,
                                    const PtGraph *graph,
                                    const PtPartition *partition);

void pt_format_dialog_export_partition (GtkWindow *parent,
                                        const char *stem,
                                        const PtGraph *graph,
                                        const PtPartition *partition);

G_END_DECLS
