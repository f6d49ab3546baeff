"""A bare browser around WebKitGTK. Usage: webkit.py ADDRESS DOWNLOAD_FOLDER"""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2

address, folder = sys.argv[1:]


def choose_destination(download, name):
    download.set_destination((Path(folder) / name).as_uri())
    return True


def follow_download(_context, download):
    download.connect("decide-destination", choose_destination)


context = WebKit2.WebContext.new_ephemeral()
context.connect("download-started", follow_download)
view = WebKit2.WebView.new_with_context(context)
window = Gtk.Window()
window.add(view)
window.maximize()
window.show_all()
view.load_uri(address)
Gtk.main()
