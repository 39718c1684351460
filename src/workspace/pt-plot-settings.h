/* How the user wants the curve plotted: what is measured, over which np, and beside which frozen
 * curves. Only a scene saves it.
 *
 * "changed" () is emitted after any change. The property "measure" is the word of a PtMeasure. */

#pragma once

#include <glib-object.h>

#include "render/charts/pt-plot.h"

G_BEGIN_DECLS

#define PT_TYPE_PLOT_SETTINGS (pt_plot_settings_get_type ())
G_DECLARE_FINAL_TYPE (PtPlotSettings, pt_plot_settings, PT, PLOT_SETTINGS, GObject)

PtPlotSettings *pt_plot_settings_new (void);

/* Fills in the measure, the range and the frozen curves of @data, which has all else. They are
 * borrowed until the next change. */
void pt_plot_settings_apply (PtPlotSettings *self, PtPlotData *data);

/* The user's range. While it is zeros, the plot shows the range that matters. */
PtPlotRange pt_plot_settings_get_range (PtPlotSettings *self);
void pt_plot_settings_set_range (PtPlotSettings *self, PtPlotRange range);

/* Forgets the range of the last graph. It emits nothing, since the graph is changing too. */
void pt_plot_settings_reset_range (PtPlotSettings *self);

/* Takes @curve. If its name is that of another, a number is added to it. */
void pt_plot_settings_add_frozen (PtPlotSettings *self, PtFrozenCurve *curve);

/* Replaces the frozen curves by copies of @curves. */
void pt_plot_settings_set_frozen (PtPlotSettings *self, const GPtrArray *curves);

guint pt_plot_settings_get_n_frozen (PtPlotSettings *self);
const PtFrozenCurve *pt_plot_settings_get_frozen (PtPlotSettings *self, guint index);
void pt_plot_settings_rename_frozen (PtPlotSettings *self, guint index, const char *name);
void pt_plot_settings_remove_frozen (PtPlotSettings *self, guint index);

G_END_DECLS
