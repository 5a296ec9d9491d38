# Icons that are told by their shape. Each has drawings, and a drawing is strokes on a square of 10 by 10 that the icon
# fills along its longer side. A stroke is a line through points, `x,y x,y …`, or a circle, `x,y rRADIUS`.
menu:
  - ['0,2 10,2', '0,5 10,5', '0,8 10,8']
  - ['0,1 10,1', '0,5 10,5', '0,9 10,9']
more options:
  - ['5,0.5 5,1.5', '5,4.5 5,5.5', '5,8.5 5,9.5']
  - ['0.5,5 1.5,5', '4.5,5 5.5,5', '8.5,5 9.5,5']
add:
  - ['5,0 5,10', '0,5 10,5']
close:
  - ['0.5,0.5 9.5,9.5', '9.5,0.5 0.5,9.5']
back:
  - ['5,0.5 0.5,5 5,9.5', '0.5,5 10,5']
  - ['7.3,0.5 2.7,5 7.3,9.5']
next:
  - ['5,0.5 9.5,5 5,9.5', '0,5 9.5,5']
  - ['2.7,0.5 7.3,5 2.7,9.5']
expand:
  - ['0.5,2.7 5,7.3 9.5,2.7']
done:
  - ['0.5,5.3 3.3,8 9.5,1.8']
search:
  - ['3.8,3.8 r3.2', '6.2,6.2 9.6,9.6']
  - ['4.3,4.3 r3.7', '7,7 9.6,9.6']
checkbox:
  - ['0.5,0.5 9.5,0.5 9.5,9.5 0.5,9.5 0.5,0.5']
radio:
  - ['5,5 r4.5']
