#include "document/pt-change.h"

G_DEFINE_FLAGS_TYPE (PtChange,
                     pt_change,
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_DOCUMENT, "document"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_STRUCTURE, "structure"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_WEIGHTS, "weights"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_COST, "cost"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_NAMES, "names"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_POSITIONS, "positions"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_PARTITION, "partition"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_PINS, "pins"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_TARGET, "target"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_ATTEMPTS, "attempts"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_MACHINE, "machine"),
                     G_DEFINE_ENUM_VALUE (PT_CHANGE_SCENES, "scenes"))

PtChange
pt_change_add_implied (PtChange changes)
{
  if (changes & PT_CHANGE_DOCUMENT)
    return PT_CHANGE_ALL;
  if (changes & PT_CHANGE_STRUCTURE)
    changes |= PT_CHANGE_WEIGHTS | PT_CHANGE_NAMES | PT_CHANGE_POSITIONS | PT_CHANGE_PARTITION |
               PT_CHANGE_PINS | PT_CHANGE_ATTEMPTS;
  return changes;
}
