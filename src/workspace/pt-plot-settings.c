#include "workspace/pt-plot-settings.h"

struct _PtPlotSettings
{
  GObject parent_instance;

  PtMeasure measure;
  PtPlotRange range;
  PtPlotRange chosen_range; /* The last that was shown while @range was zeros. */
  GPtrArray *frozen;
};

G_DEFINE_FINAL_TYPE (PtPlotSettings, pt_plot_settings, G_TYPE_OBJECT)

enum
{
  PROP_MEASURE = 1,
};

static guint changed_signal;

void
pt_plot_settings_apply (PtPlotSettings *self, PtPlotData *data)
{
  if (self->range.last == 0)
    self->chosen_range = pt_plot_choose_range (data, self->chosen_range);

  data->measure = self->measure;
  data->range = self->range.last > 0 ? self->range : self->chosen_range;
  data->frozen = (const PtFrozenCurve *const *) self->frozen->pdata;
  data->n_frozen = self->frozen->len;
}

PtPlotRange
pt_plot_settings_get_range (PtPlotSettings *self)
{
  return self->range;
}

void
pt_plot_settings_set_range (PtPlotSettings *self, PtPlotRange range)
{
  self->range = range;
  g_signal_emit (self, changed_signal, 0);
}

void
pt_plot_settings_reset_range (PtPlotSettings *self)
{
  self->range = self->chosen_range = (PtPlotRange){ 0 };
}

static gboolean
has_name (gconstpointer curve, gconstpointer name)
{
  return g_str_equal (((const PtFrozenCurve *) curve)->name, name);
}

void
pt_plot_settings_add_frozen (PtPlotSettings *self, PtFrozenCurve *curve)
{
  g_autofree char *stem = g_strdup (curve->name);

  for (guint number = 2;
       g_ptr_array_find_with_equal_func (self->frozen, curve->name, has_name, NULL); number++)
    {
      g_free (curve->name);
      curve->name = g_strdup_printf ("%s (%u)", stem, number);
    }
  g_ptr_array_add (self->frozen, curve);
  g_signal_emit (self, changed_signal, 0);
}

void
pt_plot_settings_set_frozen (PtPlotSettings *self, const GPtrArray *curves)
{
  g_ptr_array_set_size (self->frozen, 0);
  for (guint i = 0; i < curves->len; i++)
    g_ptr_array_add (self->frozen, pt_frozen_curve_copy (curves->pdata[i]));
  g_signal_emit (self, changed_signal, 0);
}

guint
pt_plot_settings_get_n_frozen (PtPlotSettings *self)
{
  return self->frozen->len;
}

const PtFrozenCurve *
pt_plot_settings_get_frozen (PtPlotSettings *self, guint index)
{
  g_return_val_if_fail (index < self->frozen->len, NULL);

  return self->frozen->pdata[index];
}

void
pt_plot_settings_rename_frozen (PtPlotSettings *self, guint index, const char *name)
{
  PtFrozenCurve *curve;

  g_return_if_fail (index < self->frozen->len);

  curve = self->frozen->pdata[index];
  g_free (curve->name);
  curve->name = g_strdup (name);
  g_signal_emit (self, changed_signal, 0);
}

void
pt_plot_settings_remove_frozen (PtPlotSettings *self, guint index)
{
  g_return_if_fail (index < self->frozen->len);

  g_ptr_array_remove_index (self->frozen, index);
  g_signal_emit (self, changed_signal, 0);
}

static void
pt_plot_settings_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_static_string (value, pt_measure_to_string (PT_PLOT_SETTINGS (object)->measure));
}

static void
pt_plot_settings_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PtMeasure measure = pt_measure_from_string (g_value_get_string (value));

  g_return_if_fail (measure < PT_N_MEASURES);

  if (measure == PT_PLOT_SETTINGS (object)->measure)
    return;
  PT_PLOT_SETTINGS (object)->measure = measure;
  g_signal_emit (object, changed_signal, 0);
}

static void
pt_plot_settings_finalize (GObject *object)
{
  g_ptr_array_unref (PT_PLOT_SETTINGS (object)->frozen);

  G_OBJECT_CLASS (pt_plot_settings_parent_class)->finalize (object);
}

static void
pt_plot_settings_class_init (PtPlotSettingsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pt_plot_settings_get_property;
  object_class->set_property = pt_plot_settings_set_property;
  object_class->finalize = pt_plot_settings_finalize;

  g_object_class_install_property (
      object_class, PROP_MEASURE,
      g_param_spec_string ("measure", NULL, NULL, pt_measure_to_string (PT_MEASURE_TIME),
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", PT_TYPE_PLOT_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pt_plot_settings_init (PtPlotSettings *self)
{
  self->frozen = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frozen_curve_free);
}

PtPlotSettings *
pt_plot_settings_new (void)
{
  return g_object_new (PT_TYPE_PLOT_SETTINGS, NULL);
}
