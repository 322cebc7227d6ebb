// The yardstick for script time: 52 sprites, each with a tween, and nothing else.
import { gsap } from 'gsap';
import { Application, Sprite, Texture, Ticker } from 'pixi.js';

const app = new Application();
app.init({ width: innerWidth, height: innerHeight, backgroundAlpha: 0, autoStart: false }).then(() => {
  Ticker.system.stop();
  document.body.append(app.canvas);
  const face = Object.assign(document.createElement('canvas'), { width: 45, height: 72 });
  face.getContext('2d').fillRect(0, 0, 45, 72);
  for (let card = 0; card < 52; card++) {
    const sprite = app.stage.addChild(
      new Sprite({ texture: Texture.from(face), x: (card % 8) * 48, y: card * 4 }),
    );
    gsap.to(sprite, {
      x: 340 - sprite.x,
      y: 700 - sprite.y,
      rotation: 0.2,
      duration: 1,
      repeat: -1,
      yoyo: true,
    });
  }
  gsap.ticker.add(() => app.render());
});
