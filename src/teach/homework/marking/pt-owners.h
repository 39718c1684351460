/* Tells whose a returned file is. Look-ups are by hash, so the size of the class does not
 * matter. A student is known by the index of their exercise, and nobody is PT_NONE. */

#pragma once

#include "teach/homework/pt-homework.h"

G_BEGIN_DECLS

typedef struct _PtOwners PtOwners;

/* Borrows @homework. */
PtOwners *pt_owners_new (const PtHomework *homework);
void pt_owners_free (PtOwners *self);

/* The path counts first, so that one who hands in another's file is the one marked down: a Canvas
 * id in it, or else the first name in it. Then come the @student and the @variant that the file
 * itself names, each of which may be NULL, and last any id or address in the path. Of namesakes,
 * the variant tells which is meant. */
guint32
pt_owners_find (const PtOwners *self, const char *path, const char *student, const char *variant);

/* Returns: whether the name in @path is that of several students. */
gboolean pt_owners_is_shared (const PtOwners *self, const char *path);

/* Finds the one student who has @text as their name, the name of their files, their variant, id or
 * address. */
guint32 pt_owners_look_up (const PtOwners *self, const char *text, GError **error);

/* Returns: whose variant is one wrong letter or one swap away from @variant. */
guint32 pt_owners_find_mistyped (const PtOwners *self, const char *variant);

/* A ZIP archive need not say how its names are encoded, but the class list shows it.
 *
 * Returns: (transfer full): @raw as UTF-8, from the encoding in which it names a student. */
char *pt_owners_decode_path (const PtOwners *self, const char *raw);

/* For text that is being typed. O(students).
 *
 * Returns: the first student whose name, variant or id has words that begin with those of @text. */
guint32 pt_homework_search (const PtHomework *homework, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtOwners, pt_owners_free)

G_END_DECLS
