"""A window of Qt's Chromium that stays open until its standard input closes."""

import os
import sys
import threading

from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication


def end_with_input():
    sys.stdin.read()
    os._exit(0)


application = QApplication(["qt_browser"])
view = QWebEngineView()
view.resize(1366, 768)
view.loadFinished.connect(lambda: print("ready", flush=True))
view.load("about:blank")
view.show()
threading.Thread(target=end_with_input, daemon=True).start()
application.exec()
