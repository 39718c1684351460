"""Reads a program's whole tree of widgets at once.

pyatspi waits for the answer to each question before it asks the next, which makes a search of the
tree take seconds on a busy machine. This asks about a whole level together.
"""

import re

from gi.repository import Gio, GLib
from pyatspi import Atspi

ACCESSIBLE = "org.a11y.atspi.Accessible"
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
IN_WINDOW = GLib.Variant("(u)", (1,))


class Entry:
    def __init__(self, path, parent=None, index=0):
        self.path, self.parent, self.index = path, parent, index
        self.name = self.role = None
        self.shown = True
        self.children = []

    def descendants(self):
        for child in self.children:
            if child.shown:
                yield child
                yield from child.descendants()


class WidgetTree:
    def __init__(self, root):
        address = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1
        )[0]
        flags = Gio.DBusConnectionFlags
        self._bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )
        self._owner = root.app.bus_name
        self._context = GLib.MainContext()
        self._nodes = {root.path: root}
        self._roles = {}
        self._waiting = 0

    def _ask(self, entry, interface, method, arguments, take):
        def answered(bus, result):
            self._waiting -= 1
            try:
                take(entry, bus.call_finish(result).get_child_value(0))
            except GLib.Error:
                entry.shown = False  # It went away meanwhile.

        self._waiting += 1
        self._bus.call(self._owner, entry.path, interface, method, arguments, None, 0, 120000, None,
                       answered)

    def _ask_about(self, entry):
        def take_children(entry, children):
            paths = (child.get_child_value(1).get_string() for child in children_of(children))
            entry.children = [Entry(path, entry, index) for index, path in enumerate(paths)]

        def take_name(entry, name):
            entry.name = name.get_variant().get_string()

        def take_role(entry, role):
            entry.role = self._roles[entry.path] = Atspi.role_get_name(role.get_uint32())

        def take_extents(entry, box):
            entry.shown &= min(side.get_int32() for side in children_of(box)[2:]) > 0

        self._ask(entry, ACCESSIBLE, "GetChildren", None, take_children)
        if entry.parent is None:
            return
        self._ask(entry, "org.freedesktop.DBus.Properties", "Get", NAME, take_name)
        entry.role = self._roles.get(entry.path)
        if entry.role is None:
            self._ask(entry, ACCESSIBLE, "GetRole", None, take_role)
        self._ask(entry, "org.a11y.atspi.Component", "GetExtents", IN_WINDOW, take_extents)

    def read(self, within):
        """Returns an Entry for each widget on screen inside a pyatspi node, in reading order."""
        top = Entry(within.path)
        self._nodes[within.path] = within
        level = [top]
        self._context.push_thread_default()
        try:
            while level:
                for entry in level:
                    self._ask_about(entry)
                while self._waiting:
                    self._context.iteration(True)
                level = [child for entry in level if entry.shown for child in entry.children]
        finally:
            self._context.pop_thread_default()
        entries = list(top.descendants())
        for entry in entries:
            if entry.role == "push button":  # GTK 4.8 says a label with a mnemonic twice.
                entry.name = re.sub(r"^(.*)_?(.*) \1\2$", r"\1\2", entry.name)
        return entries

    def node(self, entry):
        """Returns the pyatspi node of an entry. Raises LookupError if the tree has changed."""
        if entry.path not in self._nodes:
            parent = self.node(entry.parent)
            node = parent.getChildAtIndex(entry.index)
            if not _has_path(node, entry.path):
                # Asked by index, a GtkStack gives its pages, and not the widgets on them.
                below = (child for page in parent if page is not None for child in page)
                node = next((child for child in below if _has_path(child, entry.path)), None)
            if node is None:
                raise LookupError(entry.path)
            self._nodes[entry.path] = node
        return self._nodes[entry.path]


def _has_path(node, path):
    return node is not None and node.path == path


def children_of(variant):
    return [variant.get_child_value(i) for i in range(variant.n_children())]
