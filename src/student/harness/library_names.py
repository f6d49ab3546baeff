"""The names that `import *` gives of each drawing library. Any name works after a dot."""

CS1LIB_NAMES = """
    clear set_clear_color set_fill_color set_stroke_color set_stroke_width enable_fill disable_fill
    enable_stroke disable_stroke enable_smoothing disable_smoothing draw_point draw_line
    draw_rectangle draw_circle draw_ellipse draw_triangle draw_polygon draw_text draw_image
    load_image set_font set_font_size set_font_bold set_font_italic set_font_normal get_text_width
    get_text_height push_state pop_state rotate translate scale mouse_x mouse_y is_mouse_pressed
    is_key_pressed set_framerate request_redraw window_closed noop State CS1Image CS1Canvas app
    canvas Qt QtCore QtGui QtWidgets QApplication QWidget QPainter QColor QImage QPixmap QFont
    QFontMetrics QBrush QPen QPoint QPointF QRect QRectF QPolygon QPolygonF QTimer QSize qRgba
"""
# tkinter's own N is left out, because N is the size of the board here.
TKINTER_NAMES = """
    TclError NO FALSE OFF YES TRUE ON S W E NW SW NE SE NS EW NSEW CENTER NONE X Y BOTH LEFT TOP
    RIGHT BOTTOM RAISED SUNKEN FLAT RIDGE GROOVE SOLID HORIZONTAL VERTICAL NUMERIC CHAR WORD
    BASELINE INSIDE OUTSIDE SEL SEL_FIRST SEL_LAST END INSERT CURRENT ANCHOR ALL NORMAL DISABLED
    ACTIVE HIDDEN CASCADE CHECKBUTTON COMMAND RADIOBUTTON SEPARATOR SINGLE BROWSE MULTIPLE EXTENDED
    DOTBOX UNDERLINE PIESLICE CHORD ARC FIRST LAST BUTT PROJECTING ROUND BEVEL MITER MOVETO SCROLL
    UNITS PAGES TkVersion TclVersion READABLE WRITABLE EXCEPTION EventType Event NoDefaultRoot
    Variable StringVar IntVar DoubleVar BooleanVar mainloop getint getdouble getboolean Misc
    CallWrapper XView YView Wm Tk Tcl Pack Place Grid BaseWidget Widget Toplevel Button Canvas
    Checkbutton Entry Frame Label Listbox Menu Menubutton Message Radiobutton Scale Scrollbar Text
    OptionMenu Image PhotoImage BitmapImage image_names image_types Spinbox LabelFrame PanedWindow
    Combobox Labelframe Notebook Panedwindow Progressbar Separator Sizegrip Style Treeview
    LabeledScale messagebox filedialog simpledialog colorchooser font ttk showinfo showwarning
    showerror askquestion askokcancel askyesno askyesnocancel askretrycancel askinteger askfloat
    askstring askopenfilename asksaveasfilename askdirectory askcolor Font ScrolledText
"""
TURTLE_NAMES = """
    addshape back backward begin_fill begin_poly bgcolor bgpic bk bye circle clear clearscreen
    clearstamp clearstamps clone color colormode degrees delay distance done dot down end_fill
    end_poly exitonclick fd fill fillcolor filling forward get_poly get_shapepoly getcanvas getpen
    getscreen getshapes getturtle goto heading hideturtle home ht isdown isvisible left listen lt
    mainloop mode no_animation numinput onclick ondrag onkey onkeypress onkeyrelease onrelease
    onscreenclick ontimer pd Pen pen pencolor pendown pensize penup poly pos position pu radians
    RawPen RawTurtle register_shape reset resetscreen resizemode right rt save Screen screensize
    ScrolledCanvas seth setheading setpos setposition settiltangle setundobuffer setup
    setworldcoordinates setx sety Shape shape shapesize shapetransform shearfactor showturtle speed
    st stamp teleport Terminator textinput tilt tiltangle title towards tracer Turtle turtles
    TurtleScreen turtlesize undo undobufferentries up update Vec2D width window_height window_width
    write write_docstringdict xcor ycor
"""
PYGAME_NAMES = "QUIT KEYDOWN MOUSEBUTTONDOWN MOUSEBUTTONUP Rect Color Surface"
