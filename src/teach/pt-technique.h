/* Every way to partition that a class can watch or compare. */

#pragma once

#include "solve/textbook/pt-textbook.h"

G_BEGIN_DECLS

typedef enum
{
  PT_TECHNIQUE_EQ2_1,
  PT_TECHNIQUE_EQ3_1,
  PT_TECHNIQUE_KERNIGHAN_LIN, /* From here to spectral, in the order of PtTextbookMethod. */
  PT_TECHNIQUE_FIDUCCIA_MATTHEYSES,
  PT_TECHNIQUE_GROWING,
  PT_TECHNIQUE_COORDINATE,
  PT_TECHNIQUE_INERTIAL,
  PT_TECHNIQUE_SPECTRAL,
  PT_TECHNIQUE_MULTILEVEL,
  PT_TECHNIQUE_AUTOMATIC, /* The only one that has no trace. */
  PT_N_TECHNIQUES,
} PtTechnique;

/* Returns: the untranslated word for @self that scripts rely on. */
const char *pt_technique_to_string (PtTechnique self);

/* Returns: the translated name of @self. */
const char *pt_technique_get_title (PtTechnique self);

/* Returns: whether @self is a published search, which takes a target and not a number of groups. */
static inline gboolean
pt_technique_is_search (PtTechnique self)
{
  return self <= PT_TECHNIQUE_EQ3_1;
}

static inline gboolean
pt_technique_is_textbook (PtTechnique self)
{
  return self >= PT_TECHNIQUE_KERNIGHAN_LIN && self <= PT_TECHNIQUE_SPECTRAL;
}

/* Returns: whether @self improves a partition, and so can start from the user's. */
static inline gboolean
pt_technique_refines (PtTechnique self)
{
  return self == PT_TECHNIQUE_KERNIGHAN_LIN || self == PT_TECHNIQUE_FIDUCCIA_MATTHEYSES;
}

static inline PtTextbookMethod
pt_technique_to_textbook (PtTechnique self)
{
  return (PtTextbookMethod) (self - PT_TECHNIQUE_KERNIGHAN_LIN);
}

G_END_DECLS
