export default import.meta.glob('./pl/*.json', { eager: true, import: 'default' });
